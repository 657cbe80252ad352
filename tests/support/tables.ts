/** Made-up flats, as rows of cells under a header. The rent follows the area and the district, give or take 20. */
export function flats(count = 240): string[][] {
  const districts = ['North', 'Old town', 'Harbour'];
  const rows = Array.from({ length: count }, (_, i) => {
    const [area, floor, district] = [30 + ((i * 37) % 241) / 4, (i * 7) % 5, (i * i + (i >> 2)) % 3];
    const rent = 8 * area + 150 * district + 30 * floor + ((i * 53) % 41) - 20;
    return [area, floor, districts[district], rent].map(String);
  });
  return [['area', 'floor', 'district', 'rent'], ...rows];
}

export function csv(rows: string[][], separator = ',') {
  return rows.map((row) => `${row.join(separator)}\n`).join('');
}

import { strToU8, zipSync } from 'fflate';

type Cell = string | number | Date | null;

function cellXml(value: Cell, column: number, row: number) {
  const place = `r="${String.fromCharCode(65 + column)}${row}"`;
  if (value === null) return `<c ${place}/>`;
  if (value instanceof Date) return `<c ${place} s="1"><v>${value.getTime() / 86_400_000 + 25_569}</v></c>`;
  if (typeof value === 'number') return `<c ${place}><v>${value}</v></c>`;
  return `<c ${place} t="inlineStr"><is><t>${value}</t></is></c>`;
}

function rowsXml(rows: Cell[][]) {
  return rows.map((row, i) => `<row r="${i + 1}">${row.map((v, c) => cellXml(v, c, i + 1)).join('')}</row>`).join('');
}

/** A small .xlsx file. A sheet is its rows, or the XML of its rows. */
export function workbook(sheets: Record<string, Cell[][] | string>) {
  const names = Object.keys(sheets);
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const relation = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${relations}/${type}" Target="${target}"/>`;
  const files: Record<string, string> = {
    'xl/workbook.xml': `<workbook xmlns:r="${relations}"><sheets>${names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="s${i}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, i) => relation(`s${i}`, 'worksheet', `worksheets/sheet${i}.xml`)).join('')}${relation('styles', 'styles', 'styles.xml')}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
  };
  Object.values(sheets).forEach((rows, i) => {
    const xml = typeof rows === 'string' ? rows : rowsXml(rows);
    files[`xl/worksheets/sheet${i}.xml`] = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  });
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]))));
}

export function quantile(values: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? NaN;
}

export function median(values: number[]): number {
  return quantile(values, 0.5);
}

export async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** One after another. */
export async function timeEach(count: number, work: (index: number) => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  for (let index = 0; index < count; index++) times.push(await timeMs(() => work(index)));
  return times;
}

/** How many a second get done by this many workers, each taking the next when it is free. */
export async function perSecond(
  count: number,
  workers: number,
  work: (index: number, worker: number) => Promise<unknown>,
): Promise<number> {
  let next = 0;
  const ms = await timeMs(() =>
    Promise.all(
      Array.from({ length: workers }, async (_, worker) => {
        while (next < count) await work(next++, worker);
      }),
    ),
  );
  return count / (ms / 1_000);
}

export function report(what: string, value: number, unit: string, remark = ''): void {
  const figure =
    value >= 100 ? String(Math.round(value)) : String(Number(value.toPrecision(Math.abs(value) < 1 ? 2 : 3)));
  console.log(`${what.padEnd(66)} ${figure.padStart(7)} ${unit.padEnd(5)} ${remark}`.trimEnd());
}

/** A wrong result makes the timing worthless, so it ends the benchmark. */
export function check(holds: boolean, problem: string): void {
  if (!holds) throw new Error(`The benchmark got a wrong result: ${problem}`);
}

import { LIMITS } from '../rules/limits';
import { refuse, type Refusal } from '../rules/refusal';

/** Room for a title and a header above a table of the greatest length. */
const MAX_FILE_ROWS = LIMITS.uploadRows + 100;

export function refuseSize(rows: number, columns: number): Refusal | undefined {
  const over = (limit: number, what: string): Refusal =>
    refuse('bad-input', `The table is over the limit of ${limit.toLocaleString('en')} ${what}.`);
  if (rows > MAX_FILE_ROWS) return over(LIMITS.uploadRows, 'rows');
  if (columns > LIMITS.uploadColumns) return over(LIMITS.uploadColumns, 'columns');
  return rows * columns > LIMITS.uploadCells ? over(LIMITS.uploadCells, 'cells') : undefined;
}

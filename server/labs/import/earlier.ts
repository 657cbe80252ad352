import { ok, refuse, type Answer } from '../../rules/refusal';
import { readDataFile } from '../data-file';
import type { Lab } from '../types';
import type { Earlier } from './keep-split';

/** The rows of a lab, for a corrected file to be matched with. */
export async function earlierRows({ spec, files }: Lab): Promise<Answer<Earlier>> {
  const data = files['data.csv'];
  if (data === undefined)
    return refuse('bad-input', 'This lab draws its rows from generator.ts, so it has no data to correct.');
  const read = await readDataFile(spec, data);
  if (!read.ok) return read;
  const { sets, order } = read;
  const hasGaps = Object.values(sets).some((rows) => rows.some((row) => row.includes(NaN)));
  const choices = { label: spec.label, metric: spec.metric, ...(hasGaps && { gaps: 'nan' as const }) };
  return ok({ names: [...spec.features, spec.label], choices, sets, order });
}

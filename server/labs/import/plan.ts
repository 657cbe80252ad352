import type { MetricName } from '../../rules/metrics';
import { ok, refuse, type Answer } from '../../rules/refusal';
import { SETS } from '../rows';
import { chooseSplit, type ChosenSplit, type Splittable } from './choose-split';
import type { Column } from './columns';
import { featureNames, fillGaps, median, toFeatures, type Encoded, type Reading, type Series } from './encode';
import { keepSplit, type Earlier } from './keep-split';
import { distinctNames, placeOf } from './records';
import { encodeFeatures, encodeLabel, type Selection } from './select';
import { FEWEST_ROWS_FOR_A_FINAL_SET } from './split';
import { count, listSome, quote } from './wording';

/** A table as numbers, split, with its gaps dealt with. */
export interface Plan extends ChosenSplit {
  features: Series[];
  /** The column that each feature came from, and how. */
  origins: { column: string; features: string[]; note: string }[];
  label: Encoded;
  metric: MetricName;
  gaps: 'fill' | 'nan';
  /** The records that are in a set, in the order of data.csv. */
  order: number[];
}

function describeEncoding(column: Column, { categories }: Encoded, isDate: boolean): string {
  if (categories)
    return categories.length === 2 ? `1 for ${categories[1]}, 0 for ${categories[0]}` : '1 or 0 for each category';
  return isDate ? 'days since 1 January 1970' : column.unit && `in ${column.unit}`;
}

function splitAsBefore(earlier: Earlier, series: Series[], rows: number[]): Answer<ChosenSplit & { order: number[] }> {
  const { split, order, changes } = keepSplit(earlier, series, rows);
  const [before, after] = [earlier.sets, split].map(({ live, final }) => live.length + final.length) as [
    number,
    number,
  ];
  if (after < before / 2) {
    return refuse(
      'bad-input',
      `Only ${after} of the lab's ${count(before, 'held-out row')} can be recognised in this file, so its split can't be kept. Keep the columns' names, or make a new lab from the file.`,
    );
  }
  const summary = `The split and the row order are kept: ${count(changes.corrected, 'row')} corrected, ${changes.removed} removed, and ${changes.added} new. A new row goes to training, unless it repeats a held-out one.`;
  return ok({ method: 'kept', split, order, warnings: [summary] });
}

function findSplit(data: Splittable, features: Series[], earlier?: Earlier): Answer<ChosenSplit & { order: number[] }> {
  if (earlier) return splitAsBefore(earlier, [...features, data.label], data.rows);
  const chosen = chooseSplit(data);
  return chosen.ok ? { ...chosen, order: SETS.flatMap((set) => chosen.split[set]).sort((a, b) => a - b) } : chosen;
}

export function planLab(
  reading: Reading,
  columns: Column[],
  selection: Selection,
  earlier?: Earlier,
): Answer<{ plan: Plan }> {
  const { records, choices } = reading;
  const labelled = encodeLabel(reading, selection.label);
  if (!labelled.ok) return labelled;
  const { label, metric } = labelled;
  const read = encodeFeatures(reading, columns, selection.uses);
  if (!read.ok) return read;
  const { encoded } = read;
  const series = [...encoded.values()].flatMap(toFeatures);
  const names = distinctNames([label.name, ...series.map(({ name }) => name)]).slice(1);
  const withGaps = series.map(({ values }, index) => ({ name: names[index]!, values }));

  const all = [...records.rows.keys()];
  const rows = all.filter((row) => !Number.isNaN(label.values[row]));
  const unlabelled = all.filter((row) => Number.isNaN(label.values[row])).map((row) => placeOf(records, row));
  const chosen = findSplit({ reading, columns, encoded, label, rows }, withGaps, earlier);
  if (!chosen.ok) return chosen;
  const { train, live, final } = chosen.split;
  if (train.length < 2 || live.length < 2) {
    const sizes = `${count(train.length, 'training row')} and ${live.length + final.length} held out`;
    return refuse(
      'bad-input',
      `The split leaves ${sizes}, and a lab needs at least 2 of each. Add rows, or split another way.`,
    );
  }

  const isFilling = choices.gaps !== 'nan';
  const features = withGaps.map(({ name, values }) => ({
    name,
    values: isFilling ? fillGaps(values, () => median(Float64Array.from(train, (row) => values[row]!))) : values,
  }));
  const gapped = [...encoded.values()].filter(({ values }) => values.includes(NaN)).map(({ name }) => quote(name));
  const trained = new Set(train.map((row) => label.values[row]));
  const unseen = label.categories?.filter((_, code) => !trained.has(code)) ?? [];
  const warnings = [
    unlabelled.length > 0 &&
      `Left out for having no label: ${count(unlabelled.length, 'row')} (${listSome(unlabelled)}).`,
    ...chosen.warnings,
    gapped.length > 0 &&
      `Missing values in ${listSome(gapped)} ${isFilling ? 'are filled with the median of the training rows' : 'reach predict as NaN'}.`,
    unseen.length > 0 && `No training row is of the class ${listSome(unseen.map(quote))}.`,
    final.length === 0 &&
      `With fewer than ${FEWEST_ROWS_FOR_A_FINAL_SET} held-out rows there is no final set: the live score is the result, a tournament allows five submissions, and the open arena doesn't rank the lab.`,
  ].filter((warning) => warning !== false);
  const origins = [...encoded].map(([column, each]) => ({
    column: column.name,
    features: featureNames(each),
    note: describeEncoding(column, each, selection.uses[column.index] === 'date'),
  }));
  return ok({ plan: { ...chosen, features, origins, label, metric, gaps: isFilling ? 'fill' : 'nan', warnings } });
}

import type { ColumnUse, ImportChoices } from '../../protocol/authoring';
import { LIMITS } from '../../rules/limits';
import { METRICS, type MetricName } from '../../rules/metrics';
import { ok, refuse, type Answer } from '../../rules/refusal';
import { BINARY_METRICS } from '../../rules/scoring';
import { LEFT_OUT_AS, type Column } from './columns';
import { encodeColumn, featureNames, type Encoded, type Reading } from './encode';
import { findColumn } from './records';
import { count, listSome, quote } from './wording';

/** What each column is for. */
export interface Selection {
  label: Column;
  uses: ColumnUse[];
  warnings: string[];
}

/** How an earlier version with these features used a column. */
function earlierUse({ name, holds }: Column, features: string[]): ColumnUse {
  if (features.includes(name)) return holds === 'date' ? 'date' : 'number';
  return features.some((feature) => feature.startsWith(`${name}=`)) ? 'category' : 'drop';
}

/** A corrected file is used as the earlier version used its own, so that a column left out then stays out. */
export function selectColumns(
  columns: Column[],
  choices: ImportChoices,
  earlier?: string[],
): Answer<{ selection: Selection }> {
  const names = columns.map(({ name }) => name);
  const last = columns.findLast(({ leftOutAs }) => !leftOutAs) ?? columns.at(-1)!;
  const label = choices.label ? findColumn(names, choices.label) : ok(last);
  if (!label.ok) return label;
  const uses = columns.map((column) =>
    earlier ? earlierUse(column, earlier) : column.leftOutAs ? 'drop' : column.holds,
  );
  // With nothing else to predict from, a column that counts up is the x of a curve.
  const other = columns.length === 2 ? columns[1 - label.index]! : undefined;
  if (other?.leftOutAs === 'row-numbers') uses[other.index] = 'number';
  const unasked = new Set(columns.filter(({ index }) => uses[index] === 'drop' && index !== label.index));
  for (const { column, use } of choices.columns ?? []) {
    const found = findColumn(names, column);
    if (!found.ok) return found;
    uses[found.index] = use === 'keep' ? columns[found.index]!.holds : use;
    unasked.delete(columns[found.index]!);
  }
  uses[label.index] = 'drop';
  const leftOut = [...unasked].map(
    ({ name, leftOutAs }) => `${quote(name)} (${leftOutAs ? LEFT_OUT_AS[leftOutAs] : 'not in the lab until now'})`,
  );
  const warnings =
    leftOut.length > 0 ? [`Columns left out unless you ask for them (--keep): ${listSome(leftOut, 20)}.`] : [];
  return ok({ selection: { label: columns[label.index]!, uses, warnings } });
}

/** Words and two-valued numbers are classes, unless the chosen metric says otherwise. */
export function encodeLabel(reading: Reading, column: Column): Answer<{ label: Encoded; metric: MetricName }> {
  const isClass = column.holds === 'category' || column.examples.length === 2;
  const metric = reading.choices.metric ?? (isClass ? 'accuracy' : 'mse');
  const { task, label: metricLabel } = METRICS[metric];
  const fault = (text: string): Answer<never> => refuse('bad-input', `The label ${quote(column.name)} ${text}`);
  if (column.leftOutAs === 'empty') return fault('is empty in every row.');
  if (task === 'regression' && column.holds === 'category') {
    return fault(
      `holds words, such as ${quote(column.examples[0]!)}, and ${metricLabel} needs numbers. Choose accuracy or another metric for classes.`,
    );
  }
  const label = encodeColumn(reading, column, task === 'classification' ? 'category' : column.holds);
  if (!label.ok) return label;
  const present = label.values.filter((value) => !Number.isNaN(value));
  if (present.every((value) => value === present[0]))
    return fault('is the same in every row, so there is nothing to predict.');
  const classes = label.categories?.length ?? 0;
  if (classes > 2 && BINARY_METRICS.includes(metric)) {
    return fault(
      `has ${classes} classes (${listSome(label.categories!)}), and ${metricLabel} is for two. Choose accuracy or f1-macro.`,
    );
  }
  if (classes > 10 && classes > present.length / 2)
    return fault('differs in most rows, so its values are not classes.');
  return ok({ label, metric });
}

export function encodeFeatures(
  reading: Reading,
  columns: Column[],
  uses: ColumnUse[],
): Answer<{ encoded: Map<Column, Encoded> }> {
  const encoded = new Map<Column, Encoded>();
  let features = 0;
  for (const column of columns) {
    const use = uses[column.index]!;
    if (use === 'drop') continue;
    const read = encodeColumn(reading, column, use);
    if (!read.ok) return read;
    encoded.set(column, read);
    features += featureNames(read).length;
    if (features > LIMITS.uploadColumns || features * read.values.length > LIMITS.uploadCells) {
      const limit = `${count(LIMITS.uploadColumns, 'feature')} or ${count(LIMITS.uploadCells, 'cell')}`;
      return refuse(
        'bad-input',
        `With ${quote(column.name)} the lab is over the limit of ${limit}. Each category is a feature, so leave out a column that has many.`,
      );
    }
  }
  return features > 0
    ? ok({ encoded })
    : refuse('bad-input', 'No column is left to predict from. Ask for one that was left out (--keep).');
}

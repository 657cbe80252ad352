import { ok, refuse, type Answer } from '../../rules/refusal';
import { SETS } from '../rows';
import type { Column } from './columns';
import { encodeColumn, type Encoded, type Reading } from './encode';
import { findColumn, placeOf } from './records';
import { rowKeys } from './row-keys';
import { divideHeldOut, HELD_OUT_PERCENT, quantileBands, splitAtRandom, splitByTime, type Split } from './split';
import { count, listSome, quote } from './wording';

export interface ChosenSplit {
  method: 'random' | 'stratified' | 'time' | 'test-file' | 'set-column' | 'kept';
  timeColumn?: string;
  split: Split;
  warnings: string[];
}

export interface Splittable {
  reading: Reading;
  columns: Column[];
  encoded: Map<Column, Encoded>;
  label: Encoded;
  /** The records that have a label. */
  rows: number[];
}

/** Duplicates agree in everything but ids and free text. Leaving a measurement out doesn't make two rows the same. */
function duplicateKeys({ reading, columns, encoded, label }: Splittable): Float64Array {
  const { rows } = reading.records;
  const others = columns
    .filter((column) => !column.leftOutAs && !encoded.has(column) && column.name !== label.name)
    .map(({ index }) => {
      const codes = new Map(rows.map((row, code) => [row[index], code]));
      return Float64Array.from(rows, (row) => codes.get(row[index])!);
    });
  return rowKeys([label.values, ...[...encoded.values()].map(({ values }) => values), ...others], rows.length);
}

function splitByFile({ reading, rows, label }: Splittable, keys: Float64Array, testFrom: number): ChosenSplit {
  const heldOut = rows.filter((row) => row >= testFrom);
  const heldOutKeys = new Set(heldOut.map((row) => keys[row]));
  const train = rows.filter((row) => row < testFrom);
  const shared = new Set(train.filter((row) => heldOutKeys.has(keys[row])));
  const isDropping = reading.choices.sharedRows === 'drop';
  const places = listSome([...shared].map((row) => placeOf(reading.records, row)));
  const done = isDropping
    ? 'They were taken out of the training rows.'
    : 'Both files are kept as they are, so players can see the labels of those rows. You can take them out of training (--shared-rows drop).';
  return {
    method: 'test-file',
    split: divideHeldOut(
      isDropping ? train.filter((row) => !shared.has(row)) : train,
      heldOut,
      keys,
      label.categories ? label.values : null,
    ),
    warnings:
      shared.size > 0 ? [`Duplicates in both files: ${count(shared.size, 'training row')} (${places}). ${done}`] : [],
  };
}

function findTimes({ reading, columns, encoded, rows }: Splittable): Answer<Encoded> {
  const { timeColumn } = reading.choices;
  const found = timeColumn ? findColumn(reading.records.names, timeColumn) : undefined;
  if (found && !found.ok) return found;
  const column = found ? columns[found.index] : columns.find(({ holds }) => holds === 'date');
  if (!column || column.holds === 'category') {
    return refuse('bad-input', 'A split by time needs a column of dates or numbers. Choose one (--time-column).');
  }
  const used = encoded.get(column);
  const times = used && !used.categories ? ok(used) : encodeColumn(reading, column, column.holds);
  const gap = times.ok ? rows.find((row) => Number.isNaN(times.values[row])) : undefined;
  if (gap === undefined) return times;
  return refuse(
    'bad-input',
    `In ${placeOf(reading.records, gap)}, column ${quote(column.name)} is empty, so the row has no place in a split by time.`,
  );
}

function isChronological({ values }: Encoded, rows: number[]): boolean {
  const directions = new Set(rows.slice(1).map((row, i) => Math.sign(values[row]! - values[rows[i]!]!)));
  return directions.has(1) !== directions.has(-1);
}

/** Unless told otherwise: as the files say, by time if the rows are in order of a date, and by class for classes. */
export function chooseSplit(data: Splittable): Answer<ChosenSplit> {
  const { reading, columns, label, rows } = data;
  const { choices, records } = reading;
  const keys = duplicateKeys(data);
  if (records.testFrom !== null) return ok(splitByFile(data, keys, records.testFrom));
  const given = columns.find(({ leftOutAs, missing }) => leftOutAs === 'split' && missing === 0);
  if (given && !choices.split) {
    const split = Object.fromEntries(
      SETS.map((set) => [set, rows.filter((row) => records.rows[row]![given.index] === set)]),
    );
    return ok({ method: 'set-column', split: split as Split, warnings: [] });
  }

  const share = (choices.heldOutPercent ?? HELD_OUT_PERCENT) / 100;
  const copies = rows.length - new Set(rows.map((row) => keys[row])).size;
  const warnings =
    copies > 0
      ? [`Duplicates: ${count(copies, 'row')}. Each stays on the same side of the split as the row that it repeats.`]
      : [];
  if (!choices.split || choices.split === 'time') {
    const times = findTimes(data);
    const isAsked = Boolean(choices.split ?? choices.timeColumn);
    if (!times.ok && isAsked) return times;
    if (times.ok && (isAsked || isChronological(times, rows))) {
      return ok({
        method: 'time',
        timeColumn: times.name,
        split: splitByTime(rows, keys, share, times.values),
        warnings,
      });
    }
  }
  const method = choices.split ?? (label.categories ? 'stratified' : 'random');
  const strata = method === 'random' ? null : label.categories ? label.values : quantileBands(label.values, rows);
  return ok({ method, split: splitAtRandom(rows, keys, share, strata), warnings });
}

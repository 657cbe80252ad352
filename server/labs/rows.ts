import { createHash, createHmac } from 'node:crypto';
import { ok, refuse, type Answer } from '../rules/refusal';
import type { Matrix } from '../sandbox/types';
import type { DrawnRows, LabSpec } from './types';

export const SETS = ['train', 'live', 'final'] as const;
export type SetName = (typeof SETS)[number];

/** The rows of each set, as their source gave them. A row is its features followed by its label. */
export type RowSets = Record<SetName, number[][]>;

/** The key of one named stream. Knowing it reveals neither the seed nor another stream's key. */
export function streamKey(seed: string, name: string): Buffer {
  return createHmac('sha256', seed).update(name).digest();
}

/** Why a label can't be used in this lab, or undefined when it can. */
export function findLabelFault(spec: LabSpec, label: number): string | undefined {
  if (!Number.isFinite(label)) return 'the label is missing';
  if (spec.classes && spec.classes[label] === undefined) {
    return `the label ${label} is not a class number from 0 to ${spec.classes.length - 1}`;
  }
  return undefined;
}

/** Why these sets can't be scored, or undefined when they can. */
function findSetFault(spec: LabSpec, sets: RowSets): string | undefined {
  for (const name of SETS) {
    const rows = sets[name];
    if (name === 'final' && rows.length === 0) continue;
    if (rows.length < 2) return `the ${name} set needs at least 2 rows, and has ${rows.length}`;
    if (spec.metric === 'roc-auc' && rows.every((row) => row.at(-1) === rows[0]!.at(-1))) {
      return `ROC AUC needs both classes, and the ${name} set has only one`;
    }
  }
  return undefined;
}

function separateLabels(rows: number[][], columns: number): { X: Matrix; y: Float64Array } {
  const values = new Float64Array(rows.length * columns);
  const y = new Float64Array(rows.length);
  rows.forEach((row, index) => {
    for (let column = 0; column < columns; column++) values[index * columns + column] = row[column]!;
    y[index] = row[columns]!;
  });
  return { X: { rows: rows.length, columns, values }, y };
}

/** Shuffles live and final rows together, so that a row's place says nothing about its label or its set. */
function arrangeRows(spec: LabSpec, sets: RowSets, seed: string): DrawnRows {
  const heldOut = [...sets.live, ...sets.final];
  const words = createHash('shake256', { outputLength: 4 * heldOut.length })
    .update(streamKey(seed, 'held-out order'))
    .digest();
  const order = heldOut.map((_, index) => index);
  for (let last = order.length - 1; last > 0; last--) {
    const other = words.readUInt32LE(4 * last) % (last + 1);
    [order[last], order[other]] = [order[other]!, order[last]!];
  }
  const train = separateLabels(sets.train, spec.features.length);
  const test = separateLabels(
    order.map((index) => heldOut[index]!),
    spec.features.length,
  );
  return {
    problem: { trainX: train.X, trainY: train.y, testX: test.X },
    testY: test.y,
    isLive: Uint8Array.from(order, (index) => Number(index < sets.live.length)),
  };
}

/** Arranges sets that can be scored, and refuses others. */
export function arrangeSets(spec: LabSpec, sets: RowSets, seed: string): Answer<{ rows: DrawnRows }> {
  const fault = findSetFault(spec, sets);
  const file = spec.source === 'generated' ? 'generator.ts' : 'data.csv';
  return fault ? refuse('bad-input', `${file}: ${fault}.`) : ok({ rows: arrangeRows(spec, sets, seed) });
}

export function countRows({ problem, isLive }: DrawnRows): Record<SetName, number> {
  const live = isLive.reduce((sum, flag) => sum + flag, 0);
  return { train: problem.trainX.rows, live, final: isLive.length - live };
}

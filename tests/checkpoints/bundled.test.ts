import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bundledCheckpoints } from '@/server/checkpoints/catalogue';
import { drawSheet } from '@/server/checkpoints/draw';
import { grade } from '@/server/checkpoints/grade';
import type { Check, Sheet } from '@/server/checkpoints/types';
import { answerCheck, isSolved } from '@/server/checkpoints/work';
import { rightResponses } from '../support/checkpoints';

const [regression, trees] = bundledCheckpoints().map(({ definition }) => definition);
const seeds = fc.integer({ min: 0, max: 2 ** 31 - 1 });
const checksOf = (sheet: Sheet) => sheet.rounds.flatMap(({ checks }) => checks);
const find = (sheet: Sheet, id: string) => checksOf(sheet).find((check) => check.id === id)!;
const answers = (check: Check) => check.questions.flatMap((one): any[] => ('answer' in one ? [one.answer] : []));
const numbersIn = (text: string) => text.match(/\d+(\.\d+)?/g)!.map(Number);
const total = (list: number[]) => list.reduce((a, b) => a + b);

function solves(check: Check, responses: (string | number[])[]) {
  const { work } = answerCheck({ answers: {}, rules: {} }, check, responses);
  return check.questions.every((question) => isSolved(work, question));
}

test.each([regression!, trees!])(
  'in every draw of $title, each typical wrong answer is wrong and gets its own explanation',
  (file) => {
    fc.assert(
      fc.property(seeds, fc.boolean(), (seed, isFirst) => {
        const failures = checksOf(drawSheet(file, seed, isFirst)).flatMap((check) => [
          ...(solves(check, rightResponses(check)) ? [] : [check.id]),
          ...check.questions.flatMap((question) =>
            question.type !== 'number' && question.type !== 'shape'
              ? []
              : question.mistakes.flatMap(({ answer, name, why }) => {
                  const marked = grade(question, Array.isArray(answer) ? answer.join('x') : answer.toFixed(6));
                  return marked.ok && marked.mistake?.why === why && marked.mistake.lab ? [] : [`${check.id}: ${name}`];
                }),
          ),
        ]);
        expect(failures).toEqual([]);
      }),
      { numRuns: 400 },
    );
  },
);

test('every wrong option is explained, and no formula is left unfilled', () => {
  for (const sheet of [regression!, trees!].map((file) => drawSheet(file, 7, false))) {
    expect(JSON.stringify(sheet)).not.toContain('{{');
    for (const question of checksOf(sheet).flatMap(({ questions }) => questions)) {
      if ('options' in question) expect(question.options.filter(({ right, why }) => !right && !why)).toEqual([]);
      else expect(question.hint).not.toBe('');
    }
  }
});

test('a first attempt at the regression review has the set figures, and later ones have others', () => {
  const sheet = drawSheet(regression!, 1, true);
  expect(sheet.rounds[0]!.intro).toContain('120 apartments');
  expect(answers(find(sheet, 'shapes'))).toEqual([[90, 3], 90, 4]);
  expect(answers(find(sheet, 'errors'))).toEqual([2, 8, 4, 64]);
  expect(find(sheet, 'loss-history').plot!.values).toEqual([120, 75, 46, 31, 29, 44, 90]);
  const later = Array.from({ length: 20 }, (_, seed) => answers(find(drawSheet(regression!, seed, false), 'shapes')));
  expect(new Set(later.map(String)).size).toBeGreaterThan(10);
});

test('any diagnosis of the loss history is right with the change that tests it and a trace that supports it', () => {
  const check = find(drawSheet(regression!, 1, true), 'loss-history');
  const [diagnoses, changes, traces] = check.questions.map((question: any) => question.options as { text: string }[]);
  const accepted = diagnoses!.flatMap((diagnosis, a) =>
    changes!.flatMap((change, b) =>
      traces!.flatMap((trace, c) =>
        solves(check, [[a], [b], [c]]) ? [`${diagnosis.text} ${change.text} ${trace.text}`] : [],
      ),
    ),
  );
  expect(accepted.sort()).toEqual(
    [
      /corrupt.*Leave out.*jump is gone/,
      /noise.*ridge.*jump is gone/,
      /noise.*ridge.*stays down/,
      /too large.*by ten.*slowly/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test('the answers about trees agree with a search over the figures that the student is shown', () => {
  const squaredError = (list: number[]) => total(list.map((value) => (value - total(list) / list.length) ** 2));
  const bits = (a: number, b: number) => total([a, b].map((n) => (n ? -(n / (a + b)) * Math.log2(n / (a + b)) : 0)));
  fc.assert(
    fc.property(seeds, (seed) => {
      const sheet = drawSheet(trees!, seed, false);
      const table = numbersIn(find(sheet, 'threshold').text);
      const [x, y] = [table.slice(0, 5), table.slice(5)];
      const errors = [1, 2, 3, 4].map((cut) => squaredError(y.slice(0, cut)) + squaredError(y.slice(cut)));
      const best = errors.indexOf(Math.min(...errors));
      expect(answers(find(sheet, 'threshold'))).toEqual([
        (x[best]! + x[best + 1]!) / 2,
        expect.closeTo(total(y.slice(best + 1)) / (4 - best)),
        expect.closeTo(errors[best]!),
      ]);

      const [a, b, , c, d, , e, f] = numbersIn(find(sheet, 'gain').text) as any[];
      const gain = bits(a, b) - ((c + d) * bits(c, d) + (e + f) * bits(e, f)) / (a + b);
      expect(answers(find(sheet, 'gain'))).toEqual([expect.closeTo(gain, 6)]);

      const leaves = Array.from({ length: numbersIn(find(sheet, 'caching').text)[0]! }, (_, split) => split + 1);
      const untouched = leaves.map((count) => Math.max(0, count - 2));
      expect(answers(find(sheet, 'caching'))).toEqual([total(leaves), total(untouched)]);

      const depths = numbersIn(find(sheet, 'depth').text);
      const winners = depths.slice(0, 5).filter((_, index) => depths[10 + index] === Math.min(...depths.slice(10)));
      expect(answers(find(sheet, 'depth'))).toEqual(winners);
    }),
  );
});

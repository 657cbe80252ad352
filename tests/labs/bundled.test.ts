import katex from 'katex';
import { expect, test } from 'vitest';
import { checkLab, findBundledProblems } from '../../server/labs/check';
import { factsUsedBy, fillLesson } from '../../server/labs/lesson';
import { bundledLabDirs, readLabFolder } from '../../server/labs/read';
import { grade } from '../../server/rules/points';
import { accepted, useSandbox } from './authoring';

const sandbox = useSandbox();
const labs = (await Promise.all(bundledLabDirs().map(readLabFolder)))
  .map(accepted)
  .sort((a, b) => a.lab.spec.order! - b.lab.spec.order!);

test('the labs form one path, which starts with the sensors', () => {
  expect(labs.length).toBeGreaterThanOrEqual(16);
  expect(labs.map(({ lab }) => lab.spec.order)).toEqual(labs.map((_, index) => index + 1));
  expect(labs[0].slug).toBe('robust-sensor-calibration');
});

test.each(labs)('$slug passes its check in both languages, and its lesson is complete', async ({ lab }) => {
  const checked = accepted(await checkLab(sandbox(), lab, 'test'));
  expect([...checked.problems, ...findBundledProblems(lab, checked)]).toEqual([]);
  expect(checked.trials.filter(({ role }) => role === 'reference')).toHaveLength(2);

  const text = Object.values(fillLesson(lab.lesson, checked.draw.facts)).join('\n');
  expect(text).not.toMatch(/\{\{|undefined/);
  expect(Object.values(checked.draw.facts)).not.toContain('NaN');
  for (const [, maths] of text.matchAll(/\$\$?([^$]+)\$\$?/g)) expect(() => katex.renderToString(maths)).not.toThrow();
});

test.each(labs)('$slug keeps what is particular to a draw in the walkthrough and pitfalls', ({ lab }) => {
  const shownEarly = factsUsedBy({ ...lab.lesson, walkthrough: '', pitfalls: '' });
  expect(shownEarly.filter((name) => !['trainRows', 'target', 'gold'].includes(name))).toEqual([]);
});

test('on every accepted draw of the first lab the starter earns 0, least squares 25, and the refit 25 and gold', async () => {
  const { lab } = labs[0];
  const expected = {
    starter: { points: 0, gold: false },
    naive: { points: 25, gold: false },
    reference: { points: 25, gold: true },
  };
  for (let seed = 0; seed < 20; seed++) {
    const { draw, trials } = accepted(await checkLab(sandbox(), lab, `first ${seed}`));
    expect(draw.facts).toMatchObject({ trainRows: '28', liveRows: '12', finalRows: '1,000' });
    for (const { role, evaluation } of trials) {
      if (evaluation.verdict !== 'scored') throw new Error(evaluation.error);
      expect(grade(lab.spec, draw.baseline.live, evaluation.scores.live)).toMatchObject(expected[role]);
      expect(grade(lab.spec, draw.baseline.final!, evaluation.scores.final!)).toMatchObject(expected[role]);
    }
  }
});

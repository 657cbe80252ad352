import { expect, test } from 'vitest';
import { factsUsedBy, fillLesson, formatLesson, parseLesson } from '../../server/labs/lesson';
import { parseLab, readLabFolder } from '../../server/labs/read';
import { lineFiles, lineWith, refusal } from './authoring';

const yaml = (extra = '', metric = 'mse') =>
  `title: T\nmetric: ${metric}\ntarget: 4\nfeatures: [x]\nlabel: y\n${extra}`;

test('what lab.yaml leaves out follows from its difficulty and its files', () => {
  const extra = 'difficulty: hard\nlimits: { javascript: { cpuMs: 9000 } }';
  expect(lineWith({ 'lab.yaml': yaml(extra), 'starter.py': undefined }).spec).toMatchObject({
    minutes: 15,
    points: 50,
    topic: 'Regression',
    languages: ['javascript'],
    limits: { python: { cpuMs: 5000, memoryMb: 256 }, javascript: { cpuMs: 9000, memoryMb: 256 } },
    source: 'uploaded',
  });
});

test('names that YAML reads as numbers or booleans are text', () => {
  const { spec } = lineWith({ 'lab.yaml': yaml('classes: [false, 2024]', 'accuracy') });
  expect(spec.classes).toEqual(['false', '2024']);
});

test.each([
  [{ 'lab.yaml': undefined }, /lab.yaml is missing/],
  [{ 'lab.yaml': '' }, /^lab.yaml: .*expected object/],
  [{ 'lab.yaml': 'title: [T\nmetric: mse' }, /^lab.yaml: .*line 2/],
  [{ 'lab.yaml': yaml().replace('target: 4\n', '') }, /^lab.yaml: target: is missing/],
  [{ 'lab.yaml': yaml('minuts: 5') }, /^lab.yaml: .*minuts/],
  [{ 'lab.yaml': yaml('', 'msq') }, /^lab.yaml: metric: .*"mse"/],
  [{ 'lab.yaml': yaml('gold: 9') }, /gold: must be lower than the target/],
  [{ 'lab.yaml': yaml('limits: { python: { cpuMs: 999999 } }') }, /limits.python.cpuMs: .*60000/],
  [{ 'lab.yaml': yaml('', 'accuracy') }, /classes: Accuracy needs/],
  [{ 'lab.yaml': yaml('classes: [a, b]') }, /classes: MSE is for regression/],
  [{ 'lab.yaml': yaml('classes: [a, b, c]', 'f1') }, /metric: F1 is for two classes/],
  [{ 'lab.yaml': yaml().replace('[x]', '[x, x]') }, /features: two names are the same/],
  [{ 'lab.yaml': yaml('languages: [python]'), 'starter.py': undefined }, /starter.py is missing/],
  [{ 'data.csv': undefined }, /either data.csv or generator.ts/],
  [{ 'generator.ts': '' }, /and not both/],
  [{ 'starter.js': undefined, 'starter.py': undefined }, /needs starter.py or starter.js/],
  [{ 'reference.js': undefined }, /needs reference.py or reference.js/],
  [{ 'reference.js': 'x'.repeat(70_000) }, /reference.js is over the 64 KB limit/],
  [{ 'lesson.md': 'H\0i\0' }, /lesson.md is not UTF-8/],
])('a faulty lab is refused with its file and field (%#)', (changes, message) => {
  expect(refusal(parseLab(lineFiles(changes)))).toMatch(message);
});

test('a folder with no lab is refused by name', async () => {
  expect(refusal(await readLabFolder('docs'))).toMatch(/docs is not a lab folder/);
});

test('files saved on Windows give the same lab', () => {
  const saved = Object.entries(lineFiles()).map(([name, text]) => [name, `\uFEFF${text.replaceAll('\n', '\r\n')}`]);
  const { spec, lesson, starter, reference } = lineWith();
  expect(lineWith(Object.fromEntries(saved))).toMatchObject({ spec, lesson, starter, reference });
});

test("the fingerprint follows the lab's own files and no others", () => {
  expect(lineWith({ 'notes.txt': 'to do' }).fingerprint).toBe(lineWith().fingerprint);
  expect(lineWith({ 'lesson.md': 'New' }).fingerprint).not.toBe(lineWith().fingerprint);
});

test('a lesson is divided at its five headings, at any level, but not inside code', () => {
  const lesson = parseLesson('Intro\n## Data\nRows\n# WALKTHROUGH:\n```py\n# Hint\n```\n### Hint\nPsst');
  expect(lesson).toEqual({
    brief: 'Intro\n## Data\nRows',
    teaches: '',
    walkthrough: '```py\n# Hint\n```',
    pitfalls: '',
    hint: 'Psst',
  });
  expect(parseLesson(formatLesson(lesson))).toEqual(lesson);
});

test('facts are put in as plain text, and everything else is left alone', () => {
  const lesson = parseLesson('{{a}} {{ a }} {{constructor}} $x^{{2}}$');
  expect(fillLesson(lesson, { a: '$&' }).brief).toBe('$& $& {{constructor}} $x^{{2}}$');
  expect(factsUsedBy(lesson)).toEqual(['a', 'constructor']);
});

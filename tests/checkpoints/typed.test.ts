import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNumber, readShape } from '@/server/checkpoints/typed';

test.each([
  ...['0.5', '0,5', '.5', ',5', '1/2', '1 / 2', '½', '50%', '50 %', '5e-1', '0,500', '= 0.5', '０.５'].map((t) => [
    t,
    0.5,
  ]),
  ...['1200', '1 200', '1\u202f200', "1'200", '1,200.0', '1.200,0', '1.2e3', '1,2×10^3', '+1200', '1200.'].map((t) => [
    t,
    1200,
  ]),
  ...['-3', '−3', '–3', '- 3', '-6/2', '\u200e-3'].map((t) => [t, -3]),
  ['1,200,000', 1_200_000],
  ['10⁴', 10_000],
  ['10^-2', 0.01],
  ['2.125', 2.125],
] as [string, number][])('%s is read as %d', (typed, value) => {
  expect(readNumber(typed)).toEqual({ ok: true, value });
});

test.each(['', 'twelve', '1/0', '1 1/2', '1½', '2²', '1 2', '12,34,5', '1.2.3', '1e999', '0x10', '3 or 4', '--3', '%'])(
  '"%s" is not guessed at',
  (typed) => expect(readNumber(typed).ok).toBe(false),
);

test('an ambiguous number gets a message with both readings, each of which can be typed back', () => {
  expect(readNumber('1,200')).toMatchObject({ ok: false, message: expect.stringContaining('1200 or 1.2.') });
  expect(readNumber('1.125', { whole: true })).toMatchObject({ message: expect.stringContaining('1125 or 1.1250') });
  expect(readNumber('1.1250', { whole: true })).toEqual({ ok: true, value: 1.125 });
});

test("a question's unit may be typed too, and a percentage is itself where the unit is %", () => {
  expect(readNumber('0,92 Bits', { unit: 'bits' })).toEqual({ ok: true, value: 0.92 });
  expect(readNumber('50%', { unit: '%' })).toEqual({ ok: true, value: 50 });
});

test('a number written as any country writes it is read as itself or queried, and never misread', () => {
  const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'sv-SE', 'pt-BR', 'pl-PL');
  const decimals = fc.integer({ min: 0, max: 4 });
  fc.assert(
    fc.property(
      fc.integer({ min: -1e8, max: 1e8 }),
      decimals,
      locale,
      fc.boolean(),
      (digits, places, where, useGrouping) => {
        const value = digits / 10 ** places;
        const typed = value.toLocaleString(where, { maximumFractionDigits: 4, useGrouping });
        const read = readNumber(typed, { whole: Number.isInteger(value) });
        if (read.ok) expect(read.value).toBe(value);
        else expect(typed).toMatch(/^\D?[1-9]\d{0,2}[.,]\d{3}$/);
      },
    ),
    { numRuns: 2000 },
  );
});

test.each([
  ...[
    '(90, 3)',
    '(90,3)',
    '[90, 3]',
    '90x3',
    '90 X 3',
    '90×3',
    '90*3',
    '90 by 3',
    '90-by-3',
    '90,3',
    '90 3',
    '90; 3',
  ].map((t) => [t, [90, 3]]),
  ['90 rows and 3 columns', [90, 3]],
  ['(90,)', [90]],
  ['90', [90]],
  ['(4,120)', [4, 120]],
  ['4, 120', [4, 120]],
  ['1,200 x 3', [1200, 3]],
  ['(1 200, 3)', [1200, 3]],
] as [string, number[]][])('%s is the shape %j', (typed, value) => {
  expect(readShape(typed)).toEqual({ ok: true, value });
});

test.each(['1,200', '1 200', '(1,200, 3)', '(1,000)', '90.5x3', '(90, -3)', '()', 'x3', '3 columns, 90 rows'])(
  'the shape "%s" is not guessed at',
  (typed) => expect(readShape(typed).ok).toBe(false),
);

test('a shape is read back whatever its brackets and separator', () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 50_000 }), { minLength: 1, maxLength: 4 });
  const separator = fc.constantFrom(', ', 'x', ' x ', '×', ' by ', ' * ');
  fc.assert(
    fc.property(sizes, separator, fc.constantFrom('()', '[]', '  '), (value, between, [open, close]) => {
      expect(readShape(open + value.join(between) + close)).toEqual({ ok: true, value });
    }),
  );
});

test('any text gives a finite number or a message', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'0123456789.,/%-+e x^()½²'), maxLength: 12 });
  fc.assert(
    fc.property(typed, (text) => {
      for (const read of [readNumber(text), readShape(text)]) {
        expect(read.ok ? [read.value].flat().every(Number.isFinite) : read.message.length > 0).toBe(true);
      }
    }),
    { numRuns: 2000 },
  );
});

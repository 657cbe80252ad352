import { z } from 'zod';
import { storable } from '../protocol/spec';

const words = (maxLength: number): z.ZodType<string> =>
  z.preprocess(
    (value) => (typeof value === 'number' || typeof value === 'boolean' ? String(value) : value),
    storable.trim().min(1, "can't be empty").max(maxLength),
  );

const prose = words(4_000);
const id = z.string().regex(/^[a-z][a-z0-9-]{0,39}$/, 'must be lower-case letters, digits and dashes, a letter first');
const lab = words(80).optional();

const term = z.union([storable.max(500), z.number(), z.boolean()]);
const formula = z.union([term, z.array(term).max(50)], {
  error: (issue) => (issue.input === undefined ? undefined : 'must be a number, a formula or a list of them'),
});
export type Formula = z.infer<typeof formula>;

/** Kept as a list, because a later number may use an earlier one and PostgreSQL doesn't keep the order of keys. */
const named = z
  .record(z.string().regex(/^[A-Za-z]\w{0,39}$/), formula)
  .transform((record) => Object.entries(record))
  .prefault({});

const numbers = { numbers: named, first: named, require: z.array(formula).max(20).default([]) };
export type Numbers = z.output<z.ZodObject<typeof numbers>>;

const mistake = { name: words(120), why: prose, lab };
const asked = { ask: prose, hint: prose.optional(), why: prose, lab };
const listOf = <Item extends z.ZodType>(item: Item, min: number, max: number): z.ZodArray<Item> =>
  z.array(item).min(min, `needs at least ${min}`).max(max, `may have at most ${max}`);
const typed = {
  ...asked,
  answer: formula,
  mistakes: listOf(z.strictObject({ ...mistake, answer: formula }), 0, 10).default([]),
};

const option = z.strictObject({
  id: id.optional(),
  text: prose,
  trace: formula.optional(),
  right: formula.default(false),
  rightAfter: z.array(id).max(12).default([]),
  why: prose.optional(),
  lab,
});

const question = z.discriminatedUnion(
  'type',
  [
    z.strictObject({
      type: z.literal('number'),
      ...typed,
      decimals: z.int().min(0).max(6).optional(),
      unit: words(20).optional(),
    }),
    z.strictObject({ type: z.literal('shape'), ...typed }),
    z.strictObject({ type: z.enum(['choice', 'choices']), ...asked, options: listOf(option, 2, 12) }),
    z.strictObject({
      type: z.literal('order'),
      ...asked,
      steps: listOf(z.strictObject({ id: id.optional(), text: words(300) }), 2, 12),
      mistakes: listOf(z.strictObject({ ...mistake, step: id, before: id }), 0, 10).default([]),
    }),
  ],
  { error: 'must be number, shape, choice, choices or order' },
);
export type QuestionDefinition = z.output<typeof question>;

const check = z.strictObject({
  id,
  title: words(120),
  optional: z.boolean().default(false),
  lab,
  ...numbers,
  text: prose.optional(),
  plot: z.strictObject({ values: formula, x: words(60), y: words(60) }).optional(),
  questions: listOf(question, 1, 12),
  rule: z.strictObject({
    ask: prose.default('State the rule in your own words, and how it applies here.'),
    model: prose,
  }),
});
export type CheckDefinition = z.output<typeof check>;

export const definitionSchema = z.strictObject({
  title: words(120),
  summary: words(300).optional(),
  after: lab,
  rounds: listOf(
    z.strictObject({ title: words(120), ...numbers, intro: prose.optional(), checks: listOf(check, 1, 30) }),
    1,
    5,
  ),
});
export type Definition = z.output<typeof definitionSchema>;

import { z } from 'zod';
import { LIMITS } from '../rules/limits';
import { METRIC_NAMES } from '../rules/metrics';
import { SEPARATOR_NAMES } from '../rules/separators';
import { id, nothing, requiredText, slug, storable, type Protocol } from './spec';

const COLUMN_USES = ['number', 'category', 'date', 'drop'] as const;
export type ColumnUse = (typeof COLUMN_USES)[number];

export const SPLITS = ['random', 'stratified', 'time'] as const;

/** A column's name, or its number from 1. */
const column = requiredText(200);

/** How a table becomes a lab. Whatever is left out is guessed. */
export const importChoices = z
  .object({
    sheet: requiredText(100),
    separator: z.enum(SEPARATOR_NAMES),
    encoding: requiredText(40),
    /** The row that names the columns; 0 for none. */
    headerRow: z.int().min(0),
    skipRows: z.array(z.int().min(1)).max(1_000),
    decimal: z.enum(['point', 'comma']),
    dateOrder: z.enum(['day-first', 'month-first']),
    /** What else marks a missing value. */
    missing: z.array(requiredText(60)).max(50),
    label: column,
    metric: z.enum(METRIC_NAMES),
    /** `keep` takes a column that would be left out, as whatever it seems to hold. */
    columns: z.array(z.object({ column, use: z.enum([...COLUMN_USES, 'keep']) })).max(LIMITS.uploadColumns),
    split: z.enum(SPLITS),
    timeColumn: column,
    heldOutPercent: z.number().min(1).max(90),
    /** What becomes of a training row that the test file also has. */
    sharedRows: z.enum(['keep', 'drop']),
    gaps: z.enum(['fill', 'nan']),
    title: requiredText(120),
    target: z.number(),
    points: z.number().min(0.1).max(10_000),
    /** Whether Python code may import scikit-learn, pandas and scipy. */
    packages: z.boolean(),
  })
  .partial();
export type ImportChoices = z.infer<typeof importChoices>;

const file = z.instanceof(Uint8Array, { error: 'must be sent as the body of the request' });
const lab = z.object({ lab: slug });
/** The revision that the author was looking at, so that a second tab can't overwrite the first. */
const edit = lab.extend({ revision: z.int() });
const source = z.object({ uploadId: id, testUploadId: id.optional(), choices: importChoices.default({}) });

export const authoringProtocol = {
  'author:labs': { summary: 'Your labs, and the bundled ones that you can copy', input: nothing },
  'author:upload': {
    summary: 'Upload a table. It is kept for a day',
    input: z.object({ name: requiredText(200), file }),
    route: 'POST /api/author/uploads',
    upload: true,
  },
  'author:preview': {
    summary: 'How an upload would be read and split, as a new lab or as the corrected data of one',
    input: source.extend({ lab: slug.optional() }),
  },
  'author:create': { summary: 'Make a private lab from an upload, and check it', input: source },
  'author:get': { summary: 'One of your labs, with its files, its check and its versions', input: lab },
  'author:save': {
    summary: 'Change files of a lab (null removes one). If its check passes, that is a new version',
    input: edit.extend({ files: z.record(storable.max(40), storable.max(300_000).nullable()) }),
  },
  'author:replace-data': {
    summary: "Replace a lab's rows with a corrected file, keeping its split and row order",
    input: edit.extend(source.shape),
  },
  'author:check': { summary: "Check a lab's latest edit again", input: lab },
  'author:discard': { summary: 'Drop an edit that failed its check, and go back to the last version', input: edit },
  'author:publish': {
    summary: 'Publish a lab to a class or the open arena, or make it private again',
    input: lab.extend({ visibility: z.enum(['private', 'class', 'open']), classId: id.optional() }),
  },
  'author:delete': { summary: 'Delete a lab that nobody has played', input: lab },
  'author:copy': { summary: 'Make a private copy of a bundled lab, or of one of yours', input: lab },
  'author:export': { summary: 'A lab folder, as a zip', input: lab, route: 'GET /api/author/labs/{lab}/zip' },
  'author:import': {
    summary: 'Make a private lab from a zip of a lab folder',
    input: z.object({ file }),
    route: 'POST /api/author/labs',
    upload: true,
  },
  'author:import-version': {
    summary: "Replace a lab's folder with a zip. If its check passes, that is a new version",
    input: lab.extend({ revision: z.coerce.number().int().optional(), file }),
    route: 'POST /api/author/labs/{lab}/zip',
    upload: true,
  },
} satisfies Protocol;

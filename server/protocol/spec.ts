import { z } from 'zod';
import { LIMITS } from '../rules/limits';
import { LANGUAGES } from '../rules/verdicts';

/** One command. Every command is served on the socket and at `POST /api/commands/<name>`. */
export interface CommandSpec {
  summary: string;
  input: z.ZodType<object>;
  /** The acknowledgement, for the commands that scripts may rely on. The others serve the pages and change with them. */
  output?: z.ZodType<object>;
  /** A further HTTP route, such as `GET /api/labs/{lab}`. Path and query parameters are the input. */
  route?: `${'GET' | 'POST'} /api/${string}`;
  /** The route's body is a file, handed to the command as `file`. */
  upload?: true;
}

export type Protocol = Record<string, CommandSpec>;

/** An answer that HTTP sends as a download. */
export interface Download {
  file: { name: string; type: string; content: string | Uint8Array };
}

/** The output of a command that answers with a CSV file. */
export const csvFile = z.object({ file: z.custom<Download['file']>() });

/** PostgreSQL can store neither NUL nor half of a surrogate pair. */
const UNSTORABLE = /[\0\p{Surrogate}]/u;

export const storable = z.string().refine((value) => !UNSTORABLE.test(value), 'holds a character that is not text');

export function text(maxLength: number): z.ZodString {
  return storable.trim().max(maxLength, `may have at most ${maxLength} characters`);
}

export function requiredText(maxLength: number): z.ZodString {
  return text(maxLength).min(1, "can't be empty");
}

export const id = z.guid('is not a valid id').toLowerCase();
export const slug = requiredText(80);
export const language = z.enum(LANGUAGES, 'must be "python" or "javascript"');
export const code = storable.refine(
  (value) => Buffer.byteLength(value) <= LIMITS.codeBytes,
  `is over the limit of ${LIMITS.codeBytes / 1024} KB`,
);

/** A lab, as practice or within a tournament. */
export const place = z.object({ lab: slug, tournament: id.nullish() });
export type Place = z.infer<typeof place>;

export const nothing = z.object({});

import fs from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';

/*
 * A backup is gzipped UTF-8 text: a line that names the format, a line of JSON that lists the contents, and then each
 * table's rows in the text format of COPY, closed by a line that COPY never writes. gzip's checksum covers all of it.
 */
const MAGIC = 'holdout backup ';
const FORMAT = 1;
export const END_OF_TABLE = Buffer.from('\\.\n');

const contentsSchema = z.object({
  takenAt: z.string(),
  migrations: z.array(z.number()).min(1),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
});
export type Contents = z.infer<typeof contentsSchema>;

export function heading(contents: Contents): Buffer {
  return Buffer.from(`${MAGIC}${FORMAT}\n${JSON.stringify(contents)}\n`);
}

function damaged(file: string, cause?: unknown): Error {
  return new Error(`${file} is cut short or damaged, or is not a Holdout backup. Nothing was changed.`, { cause });
}

/** As bytes, since a row that holds a lab's data can be longer than is sensible for a string. */
async function* linesOf(file: string): AsyncGenerator<Buffer, void> {
  let pieces: Buffer[] = [];
  try {
    for await (const chunk of pipeline(fs.createReadStream(file), createGunzip(), () => undefined)) {
      let from = 0;
      for (let end; (end = chunk.indexOf('\n', from) + 1) > 0; from = end, pieces = [])
        yield Buffer.concat([...pieces, chunk.subarray(from, end)]);
      pieces.push(chunk.subarray(from));
    }
  } catch (cause) {
    const { syscall, message } = cause as NodeJS.ErrnoException;
    throw syscall ? new Error(`Can't read ${file}: ${message}`, { cause }) : damaged(file, cause);
  }
}

/** Hands each table's rows to `take`, which must read them all. Only a whole and intact file lets this resolve. */
export async function readBackup(
  file: string,
  take: (table: Contents['tables'][number], rows: AsyncIterable<Buffer>) => Promise<void>,
): Promise<Contents> {
  const lines = linesOf(file);
  async function nextLine(): Promise<Buffer> {
    const line = await lines.next();
    if (line.done) throw damaged(file);
    return line.value;
  }
  async function* rows(): AsyncGenerator<Buffer> {
    for (let line; !(line = await nextLine()).equals(END_OF_TABLE);) yield line;
  }
  function parseContents(line: Buffer): Contents {
    try {
      return contentsSchema.parse(JSON.parse(line.toString()));
    } catch (cause) {
      throw damaged(file, cause);
    }
  }

  try {
    const format = Number(new RegExp(`^${MAGIC}(\\d+)\n$`).exec((await nextLine()).toString())?.[1]);
    if (format > FORMAT)
      throw new Error(`${file} is from a newer release of Holdout than this one. Install that release or a later one.`);
    if (format !== FORMAT) throw damaged(file);
    const contents = parseContents(await nextLine());
    for (const table of contents.tables) await take(table, rows());
    if (!(await lines.next()).done) throw damaged(file);
    return contents;
  } finally {
    await lines.return();
  }
}

/** Reads the whole file without using it. */
export function checkBackup(file: string): Promise<Contents> {
  return readBackup(file, (_table, rows) => skipRows(rows));
}

export async function skipRows(rows: AsyncIterable<Buffer>): Promise<void> {
  for await (const row of rows) void row;
}

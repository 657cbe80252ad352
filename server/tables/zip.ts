import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { LIMITS } from '../rules/limits';
import { ok, refuse, type Answer } from '../rules/refusal';

const MAX_ENTRIES = 5_000;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

function listEntries(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  return new Promise((resolve, reject) => {
    zip.on('entry', (entry: Entry) => (entries.push(entry), zip.readEntry()));
    zip.on('end', () => resolve(entries)).on('error', reject);
    zip.readEntry();
  });
}

/**
 * The wanted files of a zip, by path. Sizes are added up before anything is unpacked; yauzl stops a file that outgrows
 * its stated size, and rejects any path that leads outside the zip.
 */
export async function unpackZip(
  bytes: Uint8Array,
  isWanted: (path: string) => boolean,
): Promise<Answer<{ files: Map<string, Buffer> }>> {
  try {
    const source = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const zip = await promisify<Buffer, yauzl.Options, ZipFile>(yauzl.fromBuffer)(source, { lazyEntries: true });
    if (zip.entryCount > MAX_ENTRIES) {
      return refuse('bad-input', `The zip is over the limit of ${MAX_ENTRIES.toLocaleString('en')} files.`);
    }
    const entries = await listEntries(zip);
    if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > LIMITS.unpackedBytes) {
      return refuse('bad-input', `The file unpacks to more than the limit of ${LIMITS.unpackedBytes / 2 ** 20} MB.`);
    }
    const open = promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
    const files = new Map<string, Buffer>();
    for (const entry of entries) {
      if (isWanted(entry.fileName)) files.set(entry.fileName, await buffer(await open(entry)));
    }
    return ok({ files });
  } catch (error) {
    const cause = (error as Error).message.slice(0, 200);
    return /^(invalid relative|absolute) path/.test(cause)
      ? refuse('bad-input', `The zip holds a path outside its own folder (${cause}).`)
      : refuse('bad-input', `The file is damaged, cut short or locked with a password (${cause}).`);
  }
}

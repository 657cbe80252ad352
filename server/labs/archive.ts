import { isUtf8 } from 'node:buffer';
import path from 'node:path/posix';
import { zipSync } from 'fflate';
import { refuse, type Answer } from '../rules/refusal';
import { isZip, unpackZip } from '../tables/zip';
import { LAB_FILE_NAMES, parseLab } from './read';
import type { Lab, LabFiles } from './types';

/** The largest file but data.csv. */
const MAX_TEXT_BYTES = 256 * 1024;

export function zipLab(slug: string, files: LabFiles): Uint8Array {
  const entries = Object.entries(files).map(([name, text]) => [`${slug}/${name}`, Buffer.from(text)]);
  return zipSync(Object.fromEntries(entries), { level: 3 });
}

/** The lab may be at the top of the zip or in a folder. Its rows are not read yet. */
export async function unzipLab(bytes: Uint8Array): Promise<Answer<{ lab: Lab }>> {
  if (!isZip(bytes)) return refuse('bad-input', 'This is not a zip. To make a lab from a table, choose "New lab".');
  const unpacked = await unpackZip(bytes, (name) => LAB_FILE_NAMES.includes(path.basename(name)));
  if (!unpacked.ok) return unpacked;
  const specs = [...unpacked.files.keys()].filter((name) => path.basename(name) === 'lab.yaml');
  if (specs.length !== 1)
    return refuse('bad-input', `The zip must hold one lab folder, with its lab.yaml. It holds ${specs.length}.`);
  const files: LabFiles = {};
  for (const name of LAB_FILE_NAMES) {
    const content = unpacked.files.get(path.join(path.dirname(specs[0]!), name));
    if (!content) continue;
    if (name !== 'data.csv' && content.length > MAX_TEXT_BYTES) {
      return refuse('bad-input', `${name} is over the limit of ${MAX_TEXT_BYTES / 1024} KB.`);
    }
    if (name !== 'data.csv' && !isUtf8(content))
      return refuse('bad-input', `${name} is not UTF-8 text. Save it as UTF-8.`);
    files[name] = content.toString();
  }
  return parseLab(files);
}

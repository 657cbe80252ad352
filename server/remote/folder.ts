import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Place } from '../protocol/spec';

/** Says which lab a folder was pulled from. */
export const MARKER = '.holdout.json';

export function tournamentId(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const id = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i.exec(text)?.[0];
  if (id) return id.toLowerCase();
  throw new Error("--tournament takes a tournament's id, or the address of one of its pages.");
}

export async function pulledPlace(dir: string): Promise<Place | undefined> {
  const file = path.join(dir, MARKER);
  try {
    return JSON.parse(await readFile(file, 'utf8')) as Place;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new Error(`${file} can't be read. Delete it, and pull the lab again.`, { cause });
  }
}

/** What the options name, and otherwise what was pulled into `dir`. A lab that wasn't pulled there inherits nothing. */
export async function choosePlace(dir: string, options: { lab?: string; tournament?: string }): Promise<Place> {
  const pulled = await pulledPlace(dir);
  const lab = options.lab ?? pulled?.lab;
  if (!lab) throw new Error(`No lab was pulled into ${path.resolve(dir)}. Name the lab, or run holdout pull LAB.`);
  return { lab, tournament: tournamentId(options.tournament) ?? (lab === pulled?.lab ? pulled.tournament : null) };
}

/** Never replaces a file: one that differs is `kept`. */
export async function addFile(file: string, content: string | Buffer): Promise<'written' | 'same' | 'kept'> {
  try {
    await writeFile(file, content, { flag: 'wx' });
    return 'written';
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    return (await readFile(file)).equals(Buffer.from(content)) ? 'same' : 'kept';
  }
}

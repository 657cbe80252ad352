import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { LIMITS } from '../rules/limits';
import { EXTENSIONS, LANGUAGES, type Language } from '../rules/verdicts';

export async function readSolution(file: string): Promise<{ language: Language; code: string }> {
  const language = LANGUAGES.find((name) => EXTENSIONS[name] === path.extname(file).toLowerCase());
  if (!language) throw new Error(`${file} must end in .py or .js, which says what language it is in.`);
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile()) throw new Error(`There is no file ${file}.`);
  if (stats.size > LIMITS.codeBytes)
    throw new Error(`${file} is over the ${LIMITS.codeBytes / 1024} KB limit on code.`);
  const code = new TextDecoder().decode(await readFile(file));
  if (code.includes('\0')) throw new Error(`${file} is not UTF-8 text. Save it as UTF-8.`);
  return { language, code };
}

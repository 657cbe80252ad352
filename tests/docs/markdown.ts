import fs from 'node:fs';
import path from 'node:path';
import { packageRoot } from '@/server/paths';

export interface Example {
  file: string;
  line: number;
  language: string;
  code: string;
}

export const readDoc = (file: string) => fs.readFileSync(path.join(packageRoot, file), 'utf8');

/** Every fenced block of the top-level Markdown files and of docs/, indented ones included. */
export function findExamples(): Example[] {
  const files = ['.', 'docs'].flatMap((dir) =>
    fs.readdirSync(path.join(packageRoot, dir)).flatMap((name) => (name.endsWith('.md') ? path.join(dir, name) : [])),
  );
  return files.flatMap((file) => {
    const text = readDoc(file);
    return [...text.matchAll(/^( *)(`{3,}|~{3,})(.*)\n([^]*?)^ *\2$/gm)].map((match) => ({
      file,
      line: text.slice(0, match.index).split('\n').length,
      language: match[3].trim(),
      code: match[4].replaceAll(new RegExp(`^${match[1]}`, 'gm'), ''),
    }));
  });
}

/** The cells of the table under a heading, without its header and without backticks. */
export function tableUnder(file: string, heading: string): string[][] {
  const section = readDoc(file).split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  const rows = section.split('\n').filter((line) => line.startsWith('|'));
  return rows.slice(2).map((row) =>
    row
      .replaceAll('`', '')
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

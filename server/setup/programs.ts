import { spawn, type SpawnOptions } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

export type Progress = (line: string) => void;

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

/** Every file of this name on the PATH, in its order. */
export function onPath(name: string): string[] {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .filter((dir) => path.isAbsolute(dir))
    .map((dir) => path.join(dir, file))
    .filter((candidate) => fs.existsSync(candidate));
}

export function lastLines(text: string, count: number): string {
  return text.trim().split('\n').slice(-count).join(' ').replace(/\s+/g, ' ');
}

export interface RunOptions extends Omit<SpawnOptions, 'stdio'> {
  input?: string;
  /** An open file or folder that the program receives as descriptor 3. */
  fd?: number;
}

/** Resolves to the program's standard output, or rejects with one line that quotes its last words. */
export function run(program: string, args: string[], { input, fd, ...options }: RunOptions = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { ...options, stdio: ['pipe', 'pipe', 'pipe', fd ?? 'ignore'] });
    let output = '';
    let errors = '';
    child.stdout?.setEncoding('utf8').on('data', (text: string) => (output += text));
    child.stderr?.setEncoding('utf8').on('data', (text: string) => (errors += text));
    // A program that exits without reading its input is judged by its exit code.
    child.stdin?.on('error', () => {}).end(input);
    child.on('error', reject);
    child.on('close', (code, signal) => {
      if (code === 0) return resolve(output);
      const why = lastLines(errors || output, 2) || (signal ?? `exit code ${code}`);
      reject(new Error(`${path.basename(program)} failed: ${why}`));
    });
  });
}

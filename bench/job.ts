import { spawn, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { decodeDraw } from '../server/labs/draw-bytes';
import { packageRoot } from '../server/paths';
import type { Language } from '../server/rules/verdicts';
import type { Matrix } from '../server/sandbox/types';
import { readSettings } from '../server/settings';
import { findPython } from '../server/setup/python';
import { LAB, type Player, type Server, type Solution } from './server';
import { check } from './stats';

export function labSolution(role: string, language: Language, lab = LAB): Solution {
  return {
    language,
    code: fs.readFileSync(
      path.join(packageRoot, 'labs', lab, `${role}.${language === 'python' ? 'py' : 'js'}`),
      'utf8',
    ),
  };
}

/** The same fit by ml-matrix, applied with plain arithmetic. The lab's own solution puts the test rows in a Matrix too. */
const PLAIN_JAVASCRIPT = `import { Matrix, solve } from 'ml-matrix';
function predict(train_X, train_y, test_X) {
  const [bias, a, b] = solve(new Matrix(train_X.map((row) => [1, ...row])), Matrix.columnVector(train_y)).to1DArray();
  return test_X.map((row) => bias + a * row[0] + b * row[1]);
}`;

export const VARIANTS = ['python', 'javascript', 'javascript, all in Matrix'] as const;
export type Variant = (typeof VARIANTS)[number];

/** The job that is timed: least squares on the first lab's 28 training and 1,012 test rows. */
export interface Job {
  /** In a fresh `python -I -S`, with no server and no confinement. */
  cold(): Promise<void>;
  /** Through the arena. Each submission's text is new, and its score is checked against the cold process's. */
  submit(player: Player, variant: Variant): Promise<void>;
}

function asRows({ rows, columns, values }: Matrix): number[][] {
  return Array.from({ length: rows }, (_, row) => [...values.subarray(row * columns, (row + 1) * columns)]);
}

export async function prepareJob(server: Server): Promise<Job> {
  const { python, pythonProblem } = await findPython(readSettings());
  if (!python) throw new Error(pythonProblem);
  const packages = execFileSync(python, ['-c', 'import numpy; print(numpy.__path__[0][:-6], end="")']).toString();
  const [stored] = await server.sql<
    { rows: Buffer }[]
  >`select rows from draws join labs on labs.draw_id = draws.id where slug = ${LAB}`;
  const { problem, testY, isLive } = decodeDraw(stored?.rows ?? Buffer.alloc(0));
  const solutions: Record<Variant, Solution> = {
    python: labSolution('naive', 'python'),
    javascript: { language: 'javascript', code: PLAIN_JAVASCRIPT },
    'javascript, all in Matrix': labSolution('naive', 'javascript'),
  };
  const input = JSON.stringify([asRows(problem.trainX), [...problem.trainY], asRows(problem.testX)]);
  const program = `import json, sys\nsys.path.append(sys.argv[1])\n${solutions.python.code}\nprint(json.dumps(predict(*json.load(sys.stdin)).tolist()))`;

  async function coldScore(): Promise<number> {
    // One BLAS thread, as in the sandbox: starting more would only slow it.
    const child = spawn(python as string, ['-I', '-S', '-c', program, packages], {
      env: { OPENBLAS_NUM_THREADS: '1' } as unknown as NodeJS.ProcessEnv,
    });
    child.stdin.end(input);
    const predictions = JSON.parse(await text(child.stdout)) as number[];
    const errors = predictions.flatMap((value, row) => (isLive[row] ? [(value - (testY[row] ?? NaN)) ** 2] : []));
    return Number((errors.reduce((sum, error) => sum + error) / errors.length).toPrecision(4));
  }

  const expected = await coldScore();
  let count = 0;
  return {
    cold: async () => check((await coldScore()) === expected, 'the cold process changed its answer'),
    async submit(player, variant) {
      const { language } = solutions[variant];
      const code = `${solutions[variant].code}\n${language === 'python' ? '#' : '//'} ${count++}`;
      const { score, error } = await player.score({ language, code });
      check(score === expected, `${language} scored ${score}, not ${expected}. ${error ?? ''}`);
    },
  };
}

/** Hands out submissions so that no player passes a limit. */
export function takingTurns(players: Player[], job: Job): (variant: Variant) => Promise<void> {
  const free = [...players];
  return async (variant) => {
    const player = free.shift() as Player;
    await job.submit(player, variant);
    free.push(player);
  };
}

import path from 'node:path';
import { packageRoot } from '../paths';
import { LIMITS } from '../rules/limits';
import type { Language } from '../rules/verdicts';
import type { Job } from './types';

const OWN_FILE = JSON.stringify(path.join(packageRoot, 'package.json'));

const CODE: Record<Language, string> = {
  python: `
import colorsys  # Not loaded in advance, so this shows that the standard library can be read.
import numpy as np

def predict(train_X, train_y, test_X):
    try:
        open(${OWN_FILE}).close()
    except OSError:
        return np.array(test_X) @ np.linalg.solve(train_X, train_y)
    raise RuntimeError("a file outside the sandbox could be read")
`,
  javascript: `
import { Matrix, solve } from 'ml-matrix';

function predict(train_X, train_y, test_X) {
  if (typeof process !== 'undefined') throw new Error('the host can be reached');
  return new Matrix(test_X).mmul(solve(train_X, Matrix.columnVector(train_y)));
}
`,
};

export function selfTestJob(language: Language): Job {
  const identity = { rows: 2, columns: 2, values: Float64Array.of(1, 0, 0, 1) };
  const problem = { trainX: identity, trainY: Float64Array.of(1, 2), testX: identity };
  return { language, code: CODE[language], problem, seed: 0, limits: LIMITS, packages: [], priority: 'score' };
}

import { Matrix, solve } from 'ml-matrix';

const FOLDS = 10;

// Hours from 0 to 12 become -1 to 1, so that high powers stay small.
const powers = (rows, degree) =>
  new Matrix(rows.map(([hour]) => Array.from({ length: degree + 1 }, (_, power) => (hour / 6 - 1) ** power)));

function fitPredict(rows, labels, newRows, degree) {
  const weights = solve(powers(rows, degree), Matrix.columnVector(labels));
  return powers(newRows, degree).mmul(weights).to1DArray();
}

function crossValidate(rows, labels, degree) {
  let total = 0;
  for (let fold = 0; fold < FOLDS; fold++) {
    const held = (_, i) => i % FOLDS === fold;
    const kept = (_, i) => i % FOLDS !== fold;
    const guesses = fitPredict(rows.filter(kept), labels.filter(kept), rows.filter(held), degree);
    labels.filter(held).forEach((label, i) => (total += (guesses[i] - label) ** 2));
  }
  return total / rows.length;
}

function predict(train_X, train_y, test_X) {
  const degrees = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const errors = degrees.map((degree) => crossValidate(train_X, train_y, degree));
  const best = degrees[errors.indexOf(Math.min(...errors))];
  return fitPredict(train_X, train_y, test_X, best);
}

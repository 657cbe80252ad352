/**
 * The fenced blocks that examples.test.ts doesn't run. Each is known by its file and by a piece of its text, and is
 * either `coveredBy` another test, or has a reason why it is `notRun`.
 */
export const ACCOUNTED: ({ file: string; holds: string } & ({ coveredBy: string } | { notRun: string }))[] = [
  { file: 'README.md', holds: 'npm start', coveredBy: 'tests/setup/launcher.test.ts' },
  { file: 'docs/install.md', holds: 'npm install -g', coveredBy: '.ci/check-package.mjs' },
  { file: 'docs/install.md', holds: 'docker compose up', notRun: 'It needs Docker, which the tests do without.' },
  { file: 'docs/operating.md', holds: 'upstream holdout', coveredBy: 'tests/e2e/networks.spec.ts' },
];

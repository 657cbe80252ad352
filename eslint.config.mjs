import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import fs from 'node:fs';
import tseslint from 'typescript-eslint';

const entries = fs.readdirSync(new URL('server', import.meta.url), { withFileTypes: true });
const looseModules = entries.filter((entry) => entry.isFile()).map((entry) => entry.name.replace(/\.ts$/, ''));
const above = [['cli'], ['serve'], ['realtime', 'http', 'judge'], ['api']];
const below = [
  ['labs', 'accounts', 'tables'],
  [...looseModules, 'cluster', 'setup', 'sandbox', 'db'],
  ['protocol'],
  ['rules'],
];
const placed = [...above, ...below].flat();
const features = entries.filter((entry) => entry.isDirectory() && !placed.includes(entry.name)).map(({ name }) => name);

/** A module imports values from its own layer and from later ones. Any other folder of server/ is a feature. */
const layers = [...above, features, ...below];

/** Forbids `names` for files that are `depth` folders below `root`, however the path to them is spelled. */
function forbid(root, depth, names) {
  const up = (count) => (count === 0 ? '\\./' : `(\\.\\./){${count}}`);
  const top = `(@/|${up(depth + 1)})`;
  const inServer = root === 'server' ? `(${top}server/|${up(depth)})` : `${top}server/`;
  const inside = names.filter((name) => name !== 'db');
  const outside = names.includes('db') ? 'app|db' : 'app';
  return `^(${top}(${outside})|${inServer}(${inside.join('|') || '(?!)'}))(/|$)`;
}

function layerRules(name, higher) {
  const root = name === 'db' ? 'db' : 'server';
  const places =
    name === 'db'
      ? [0, 1].map((depth) => [depth, `db/${'*/'.repeat(depth)}*.ts`])
      : looseModules.includes(name)
        ? [[0, `server/${name}.ts`]]
        : [1, 2, 3].map((depth) => [depth, `server/${name}/${'*/'.repeat(depth - 1)}*.{ts,mjs}`]);
  const message = `Imports point one way, and this one is above ${name}. See docs/architecture.md.`;
  return places.map(([depth, files]) => ({
    files: [files],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: forbid(root, depth, higher), allowTypeImports: true, message }] },
      ],
    },
  }));
}

// No rule here needs type information, which would make linting as slow as tsc.
export default defineConfig(
  globalIgnores(['.next', 'dist', '.holdout', '.tools', 'test-results', 'next-env.d.ts', 'tests/fixtures']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['tests/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-explicit-any': 'off', 'no-empty-pattern': 'off' } },
  {
    // The sandbox calls a solution's `predict`, which needs no export, and a starter ignores its arguments.
    files: ['labs/**/*.js'],
    rules: { '@typescript-eslint/no-unused-vars': 'off' },
  },
  layers.flatMap((layer, index) => layer.flatMap((name) => layerRules(name, layers.slice(0, index).flat()))),
  {
    files: ['app/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(@/|(\\.\\./)+)(db(/|$)|server/(?!(protocol|rules)(/|$)))',
              allowTypeImports: true,
              message: 'Pages import values only from server/protocol and server/rules; the rest is handed to them.',
            },
          ],
        },
      ],
    },
  },
);

import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'src/dev/browser-tests/**', 'src/dev/testing/**'];

const SIMULATION = ['maze', 'engine', 'rules', 'bot', 'formats', 'import', 'generator'];
/** The parts of the page that find their elements only inside a root that they are given. */
const IN_A_ROOT = ['play', 'page', 'embed'];
/** The parts that also run on other people's pages. */
const EMBEDDED = ['play', 'embed'];

const filesIn = (folders) => folders.map((folder) => `src/${folder}/**`);

const GLOBAL_LOOKUPS = ['getElementById', 'querySelector', 'querySelectorAll'].map((property) => ({
  object: 'document',
  property,
  message: 'Keep the elements that you build, or search inside your own root.',
}));
const BODY = { object: 'document', property: 'body', message: 'Stay inside your own root.' };

const OUTSIDE_WORLD = [
  ...['Date', 'performance', 'crypto', 'setTimeout', 'setInterval', 'requestAnimationFrame'],
  ...['window', 'document', 'navigator', 'localStorage', 'fetch', 'globalThis'],
  ...['process', 'Buffer', 'require'],
];

export default defineConfig(
  // A fork may type its mazes and settings as it likes.
  { ignores: ['dist', 'coverage', 'src/levels', 'src/site.ts'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { curly: ['error', 'multi-line'] } },
  {
    files: ['**/*.mjs'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['src/**/*.ts'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: filesIn(IN_A_ROOT),
    ignores: TESTS,
    rules: { 'no-restricted-properties': ['error', ...GLOBAL_LOOKUPS] },
  },
  {
    files: filesIn(EMBEDDED),
    ignores: TESTS,
    rules: { 'no-restricted-properties': ['error', ...GLOBAL_LOOKUPS, BODY] },
  },
  {
    // The same inputs must give the same game everywhere.
    files: filesIn(SIMULATION),
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', ...OUTSIDE_WORLD],
      'no-restricted-imports': ['error', { patterns: ['node:*'] }],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);

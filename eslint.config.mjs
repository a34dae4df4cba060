import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'src/e2e/**', 'src/testing/**'];

const SIMULATION = ['maze', 'engine', 'levels', 'rules', 'bot', 'formats', 'import', 'generator'];
const NETWORK = ['protocol', 'online', 'server'];
const FOLDERS = [...SIMULATION, ...NETWORK, 'page', 'editor', 'cli', 'tools', 'e2e', 'testing'];

/** Which folders of `src` each folder may import from. */
const MAY_IMPORT = {
  maze: [],
  engine: ['maze'],
  levels: [],
  rules: ['maze', 'engine', 'levels'],
  bot: ['maze', 'engine'],
  formats: ['maze', 'engine', 'rules'],
  import: ['maze', 'engine', 'rules', 'formats'],
  generator: ['maze', 'engine'],
  // The page loads `editor` and `online` with `import()`, which this rule leaves alone.
  page: SIMULATION,
  editor: [...SIMULATION, 'page'],
  protocol: SIMULATION,
  online: [...SIMULATION, 'page', 'protocol'],
  server: [...SIMULATION, 'protocol'],
  cli: [...SIMULATION, 'protocol', 'server'],
};
const USES_NODE = ['server', 'cli'];

const importDirections = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const banned = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${banned.join('|')})/`,
      message: `See the import directions in docs/architecture.md.`,
      allowTypeImports: folder === 'levels',
    },
  ];
  if (!USES_NODE.includes(folder)) {
    patterns.push({ regex: '^node:', message: 'This code runs in the browser too.' });
  }
  return {
    files: [`src/${folder}/**`],
    ignores: TESTS,
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
});

const OUTSIDE_WORLD = [
  ...['Date', 'performance', 'crypto', 'setTimeout', 'setInterval', 'requestAnimationFrame'],
  ...['window', 'document', 'navigator', 'localStorage', 'fetch', 'globalThis'],
  ...['process', 'Buffer', 'require'],
];

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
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
  importDirections,
  {
    // The same inputs must give the same game everywhere.
    files: SIMULATION.map((folder) => `src/${folder}/**`),
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', ...OUTSIDE_WORLD],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);

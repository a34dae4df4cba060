import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';

const ESM_ONLY_PACKAGES = '(lodash-es|lit-html|@exodus/bytes)/';

/** The slow tests that run a build, a server or another program. */
const INTEGRATION_TESTS = [
  '**/src/{server,cli,dev/build}/**/*.test.ts',
  '**/{prediction,import-rules}.test.ts',
];

// Tests get samples in place of src/levels/ and src/site.ts, so that a fork may change those. The
// variable does the same for every build that a test starts. See docs/fork.md.
process.env.GRIDCHOMP_SAMPLES = '1';
const STAND_INS = JSON.parse(readFileSync('src/dev/testing/samples/stand-ins.json', 'utf8'));

/** The few tests that see the real files. */
const SHIPPED_TESTS = ['**/shipped.test.ts'];
const RELEASED_TESTS = ['**/{released,shipped-proofs}.test.ts'];

const unmapped = {
  transform: {
    [`\\.ts$|/node_modules/${ESM_ONLY_PACKAGES}`]: '<rootDir>/src/dev/testing/transform.mjs',
  },
  transformIgnorePatterns: [`/node_modules/(?!${ESM_ONLY_PACKAGES})`],
  // Reading a global is slow in Jest's sandbox, so these become each module's own variables.
  sandboxInjectedGlobals: ['Math', 'Number', 'Array', 'Object', 'Infinity'],
  setupFiles: ['<rootDir>/src/dev/testing/property-seed.ts'],
  roots: ['<rootDir>/src'],
  testMatch: ['**/*.test.ts'],
};

const shared = {
  ...unmapped,
  moduleNameMapper: Object.fromEntries(
    Object.entries(STAND_INS).map(([pattern, file]) => [pattern, `<rootDir>/${file}`]),
  ),
};

const withBuild = { ...shared, globalSetup: '<rootDir>/src/dev/testing/build-once.ts' };

/** @type {import('jest').Config} */
const config = {
  testTimeout: 120_000,
  // Jest would leave a core free, which on two cores means one test file at a time.
  maxWorkers: Math.min(4, availableParallelism()),
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: [
        '**/*.test.ts',
        ...[...INTEGRATION_TESTS, ...SHIPPED_TESTS, ...RELEASED_TESTS].map((glob) => `!${glob}`),
      ],
      testPathIgnorePatterns: ['/src/dev/browser-tests/'],
    },
    {
      ...withBuild,
      displayName: 'integration',
      testMatch: INTEGRATION_TESTS,
      testPathIgnorePatterns: ['/postgres.test.ts', '/several-processes.test.ts'],
    },
    { ...unmapped, displayName: 'shipped', testMatch: SHIPPED_TESTS },
    { ...unmapped, displayName: 'released', testMatch: RELEASED_TESTS },
    // Tests that `integration` runs on SQLite, again on the PostgreSQL in TEST_DATABASE_URL.
    {
      ...withBuild,
      displayName: 'postgres',
      testMatch: [
        '**/store/*.test.ts',
        '**/scores/scores.test.ts',
        '**/cli/{serve,several-processes}.test.ts',
      ],
      globals: { ON_POSTGRES: true },
    },
    {
      ...withBuild,
      displayName: 'browser',
      roots: ['<rootDir>/src/dev/browser-tests'],
      testEnvironment: '<rootDir>/src/dev/browser-tests/environment.ts',
    },
  ],
};

export default config;

import { availableParallelism } from 'node:os';
import type { Config } from 'jest';

const ESM_ONLY_PACKAGES = '(lodash-es|@exodus/bytes)/';

/** The slow tests that run a build, a server or another program. */
const INTEGRATION_TESTS = [
  '**/src/{server,cli,tools/build}/**/*.test.ts',
  '**/{prediction,import-rules}.test.ts',
];

const shared: Config = {
  transform: {
    // ts-jest only strips the types here. `npm run typecheck` checks them.
    '\\.ts$': ['ts-jest', { tsconfig: { module: 'CommonJS', moduleResolution: 'Node10' } }],
    [`/node_modules/${ESM_ONLY_PACKAGES}`]: '<rootDir>/src/testing/bundle-package.mjs',
  },
  transformIgnorePatterns: [`/node_modules/(?!${ESM_ONLY_PACKAGES})`],
  // Reading a global is slow in Jest's sandbox, so these become each module's own variables.
  sandboxInjectedGlobals: ['Math', 'Number', 'Array', 'Object', 'Infinity'],
  setupFiles: ['<rootDir>/src/testing/property-seed.ts'],
  roots: ['<rootDir>/src'],
  testMatch: ['**/*.test.ts'],
};

const config: Config = {
  testTimeout: 120_000,
  // Jest would leave a core free, which on two cores means one test file at a time.
  maxWorkers: Math.min(4, availableParallelism()),
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['**/*.test.ts', ...INTEGRATION_TESTS.map((pattern) => `!${pattern}`)],
      testPathIgnorePatterns: ['/src/e2e/', '/released.test.ts'],
    },
    {
      ...shared,
      displayName: 'integration',
      testMatch: INTEGRATION_TESTS,
      testPathIgnorePatterns: ['/postgres.test.ts'],
    },
    // Apart from the rest, because it fails in any fork that edits a shipped maze.
    { ...shared, displayName: 'released', testMatch: ['**/released.test.ts'] },
    // Tests that `integration` runs on SQLite, again on the PostgreSQL in TEST_DATABASE_URL.
    {
      ...shared,
      displayName: 'postgres',
      testMatch: ['**/store/*.test.ts', '**/scores/scores.test.ts', '**/cli/serve.test.ts'],
      globals: { ON_POSTGRES: true },
    },
    {
      ...shared,
      displayName: 'browser',
      roots: ['<rootDir>/src/e2e'],
      globalSetup: '<rootDir>/src/e2e/build-once.ts',
    },
  ],
};

export default config;

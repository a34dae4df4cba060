import { availableParallelism } from 'node:os';

const ESM_ONLY_PACKAGES = '(lodash-es|@exodus/bytes)/';

/** The slow tests that start servers, and talk to them over sockets. */
const SERVER_TESTS = [
  '**/src/server/**/*.test.ts',
  '**/cli/serve.test.ts',
  '**/prediction.test.ts',
];

const shared = {
  transform: {
    // ts-jest only strips the types here. `npm run typecheck` checks them.
    '\\.ts$': ['ts-jest', { tsconfig: { module: 'CommonJS', moduleResolution: 'Node10' } }],
    [`/node_modules/${ESM_ONLY_PACKAGES}`]: '<rootDir>/src/testing/bundle-package.mjs',
  },
  transformIgnorePatterns: [`/node_modules/(?!${ESM_ONLY_PACKAGES})`],
  // Reading a global is slow in Jest's sandbox, so these become each module's own variables.
  sandboxInjectedGlobals: ['Math', 'Number', 'Array', 'Object', 'Infinity'],
  roots: ['<rootDir>/src'],
  testMatch: ['**/*.test.ts'],
};

/** @type {import('jest').Config} */
export default {
  testTimeout: 120_000,
  // Jest would leave a core free, which on two cores means one test file at a time.
  maxWorkers: Math.min(4, availableParallelism()),
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['**/*.test.ts', ...SERVER_TESTS.map((pattern) => `!${pattern}`)],
      testPathIgnorePatterns: ['/src/e2e/', '/released.test.ts'],
    },
    {
      ...shared,
      displayName: 'server',
      testMatch: SERVER_TESTS,
      testPathIgnorePatterns: ['/postgres.test.ts'],
    },
    // Apart from the rest, because it fails in any fork that edits a shipped maze.
    { ...shared, displayName: 'released', testMatch: ['**/released.test.ts'] },
    // Tests that `server` runs on SQLite, again on the PostgreSQL that TEST_DATABASE_URL names.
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

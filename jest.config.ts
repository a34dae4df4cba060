import { availableParallelism } from 'node:os';
import type { Config } from 'jest';

const shared: Config = {
  // Packages that ship only ES modules go through ts-jest too. `npm run typecheck` checks types.
  transform: {
    '\\.[jt]s$': [
      'ts-jest',
      { tsconfig: { allowJs: true, module: 'CommonJS', moduleResolution: 'Node10' } },
    ],
  },
  transformIgnorePatterns: ['/node_modules/(?!lodash-es/)'],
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
      testPathIgnorePatterns: ['/src/e2e/', '/(released|postgres).test.ts'],
    },
    // Apart from the rest, because it fails in any fork that edits a shipped maze.
    { ...shared, displayName: 'released', testMatch: ['**/released.test.ts'] },
    // Tests that `unit` runs on SQLite, again on the PostgreSQL that TEST_DATABASE_URL names.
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

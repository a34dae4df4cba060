import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Config } from 'jest';

const ESM_ONLY_PACKAGES = '(lodash-es|lit-html|@exodus/bytes)/';

/** These tests are slow, because they run a build, a server or another program. */
const INTEGRATION_TESTS = [
  '**/src/{server,cli,dev/build}/**/*.test.ts',
  '**/{prediction,import-rules,lint-rules}.test.ts',
];

// Tests get samples in place of src/levels/ and src/site.ts, so that a fork may change those. The
// variable does the same for every build that a test starts. See docs/fork.md.
process.env.GRIDCHOMP_SAMPLES = '1';
const STAND_INS: Record<string, string> = JSON.parse(
  readFileSync('src/dev/testing/samples/stand-ins.json', 'utf8'),
);

/** These few tests see the real files in place of the samples. */
const SHIPPED_TESTS = ['**/shipped.test.ts'];
const RELEASED_TESTS = ['**/{released,shipped-proofs}.test.ts'];

const onRealFiles: Config = {
  transform: {
    // ts-jest only strips the types here. `npm run typecheck` checks them.
    '\\.ts$': ['ts-jest', { tsconfig: { module: 'CommonJS', moduleResolution: 'Node10' } }],
    [`/node_modules/${ESM_ONLY_PACKAGES}`]: '<rootDir>/src/dev/testing/bundle-package.mjs',
  },
  transformIgnorePatterns: [`/node_modules/(?!${ESM_ONLY_PACKAGES})`],
  // Reading a global is slow in Jest's sandbox, so these become each module's own variables.
  sandboxInjectedGlobals: ['Math', 'Number', 'Array', 'Object', 'Infinity'],
  setupFiles: ['<rootDir>/src/dev/testing/property-seed.ts'],
  roots: ['<rootDir>/src'],
};

const onSamples: Config = {
  ...onRealFiles,
  moduleNameMapper: Object.fromEntries(
    Object.entries(STAND_INS).map(([pattern, file]) => [pattern, `<rootDir>/${file}`]),
  ),
};

/** Jest runs this set-up once, however many of a run's projects name it. */
const withBuild: Config = { ...onSamples, globalSetup: '<rootDir>/src/dev/testing/build-once.ts' };

const withChromium: Config = {
  ...withBuild,
  testEnvironment: '<rootDir>/src/dev/browser-tests/environment.ts',
};

const config: Config = {
  testTimeout: 120_000,
  // Many tests wait for a browser or a socket, so one worker more than the cores keeps them busy.
  maxWorkers: Math.min(4, availableParallelism() + 1),
  testSequencer: '<rootDir>/src/dev/testing/longest-first.mjs',
  projects: [
    {
      ...onSamples,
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
    { ...onRealFiles, displayName: 'shipped', testMatch: SHIPPED_TESTS },
    { ...onRealFiles, displayName: 'released', testMatch: RELEASED_TESTS },
    // This repeats some of the SQLite tests on the PostgreSQL that TEST_DATABASE_URL names.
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
      ...withChromium,
      displayName: 'browser',
      testMatch: ['**/browser-tests/**/*.test.ts', '!**/tour.test.ts'],
    },
    { ...withChromium, displayName: 'tour', testMatch: ['**/tour.test.ts'] },
  ],
};

export default config;

// Runs the test files that use fast-check, on a fresh seed or on the one in PROPERTY_SEED.
import { randomInt } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { run } from 'jest';

const seed = (process.env.PROPERTY_SEED ||= String(randomInt(2 ** 31)));
process.stdout.write(`Seed ${seed}. To repeat: PROPERTY_SEED=${seed} npm run test:properties\n`);

const files = readdirSync('src', { recursive: true })
  .map((name) => join('src', name))
  .filter((file) => file.endsWith('.test.ts') && readFileSync(file, 'utf8').includes('fast-check'));
const projects = ['--selectProjects', 'unit', 'integration'];
await run([...process.argv.slice(2), ...projects, '--runTestsByPath', ...files]);

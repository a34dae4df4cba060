import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Verifier } from './verifier';

// A worker that fails on demand, which the real one doesn't.
const WORKER = `
  const { parentPort } = require('node:worker_threads');
  parentPort.on('message', ({ bytes }) => {
    const order = Buffer.from(bytes).toString();
    while (order === 'spin');
    for (const heap = []; order === 'grow'; ) heap.push(Array(1000).fill(0));
    if (order === 'throw') throw new Error('Broken');
    if (order === 'exit') process.exit(3);
    parentPort.postMessage({ board: { rules: order } });
  });`;
const folder = mkdtempSync(join(tmpdir(), 'gridchomp-worker-'));
const file = join(folder, 'worker.cjs');
beforeEach(() => writeFileSync(file, WORKER));

let verifier: Verifier;
const start = (verifyMs = 60_000) =>
  (verifier = new Verifier(file, { replaysWaiting: 3, verifyMs, verifyHeapMb: 32 }));
const ask = (order: string) =>
  verifier.verify({ bytes: Buffer.from(order), now: 0 }).then(
    ({ board }) => board.rules,
    (error) => error.code ?? error.message,
  );
afterEach(() => verifier.close());
afterAll(() => rmSync(folder, { recursive: true }));

test('each replay gets its own answer, and those past a full queue are refused', async () => {
  start();
  expect(await Promise.all([...'abcd'].map(ask))).toEqual(['a', 'b', 'c', 'busy']);
  expect(await ask('e')).toBe('e');
});

test('a crash fails only the replay that caused it', async () => {
  start();
  expect(await Promise.all(['a', 'throw', 'b'].map(ask))).toEqual(['a', 'Broken', 'b']);
});

test('a thread that exits in a job fails that job, and not as too large', async () => {
  start();
  expect(await Promise.all(['exit', 'a'].map(ask))).toEqual([expect.stringMatching(/code 3/), 'a']);
});

test('a replay that needs too much memory is refused, and the next is checked', async () => {
  start();
  expect(await Promise.all(['grow', 'a'].map(ask))).toEqual(['too-large', 'a']);
});

test('a replay that takes too long is given up, while this thread runs on', async () => {
  start(200);
  expect(await ask('spin')).toBe('too-large');
});

test('closing tells those who wait to try again', async () => {
  start();
  await ask('a');
  const answers = Promise.all(['spin', 'b'].map(ask));
  await new Promise(setImmediate);
  await verifier.close();
  expect(await answers).toEqual(['busy', 'busy']);
});

test('threads that start after a rebuild run the code that the server started with', async () => {
  start();
  rmSync(file);
  expect(await Promise.all(['a', 'throw', 'b'].map(ask))).toEqual(['a', 'Broken', 'b']);
});

import { Cancelled, inTurns } from './turns';

let now = 0;
beforeEach(() => jest.spyOn(performance, 'now').mockImplementation(() => now));
afterEach(() => jest.restoreAllMocks());

function* steps(count: number, costMs: number) {
  for (let step = 1; step <= count; step++) {
    now += costMs;
    yield step / count;
  }
  return 'done';
}

async function progressOf(work) {
  const shares: number[] = [];
  const { signal } = new AbortController();
  expect(await inTurns(work, { signal, onProgress: (share) => shares.push(share) })).toBe('done');
  return shares;
}

test('a turn holds many cheap steps, and only one dear step', async () => {
  expect(await progressOf(steps(10_000, 0.001))).toEqual([]);
  expect(await progressOf(steps(4, 100))).toEqual([0.25, 0.5, 0.75, 1]);
});

test('work that is cancelled takes no further step', async () => {
  const cancel = new AbortController();
  const began = now;
  const watcher = { signal: cancel.signal, onProgress: () => cancel.abort() };
  await expect(inTurns(steps(4, 100), watcher)).rejects.toBeInstanceOf(Cancelled);
  expect(now - began).toBeCloseTo(100);
});

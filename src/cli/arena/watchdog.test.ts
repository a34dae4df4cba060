import { ThreadStatus } from './thread-status';
import { LOOK_EVERY_MS, Watchdog } from './watchdog';

/**
 * Watches a bot's answer for up to a minute on a made-up clock. The game has `share` of a core, and
 * `between` runs before each look.
 */
function watch(share: number, between: (status: ThreadStatus, look: number) => void = () => {}) {
  const status = new ThreadStatus();
  const watchdog = new Watchdog(status, ['bot', 'ghosts']);
  status.enter('bot');
  for (let look = 0; look * LOOK_EVERY_MS < 60_000; look++) {
    between(status, look);
    const ms = look * LOOK_EVERY_MS;
    const fault = watchdog.look({ processorMs: ms * share, megabytes: 100 });
    if (fault) return [fault.side, ms / 1000];
  }
  return 'no fault';
}

const answersEvery = (looks: number) => (status: ThreadStatus, look: number) => {
  if (look % looks > 0) return;
  status.returnTo(undefined);
  status.enter('bot');
};

/** A search without end, which is in a new call to the ghosts at all looks but one in `looks`. */
const searches = (looks: number) => (status: ThreadStatus, look: number) => {
  status.enter('ghosts');
  if (look % looks === 0) status.returnTo('bot');
};

test('the limit is on processor time, so a busy machine gives an answer longer', () => {
  expect([1, 0.25, 0.125].map((share) => watch(share))).toEqual([
    ['bot', 2],
    ['bot', 8],
    ['bot', 16],
  ]);
});

test('the limit is for one answer, and not for the game', () => {
  expect(watch(1, answersEvery(19))).toBe('no fault');
  expect(watch(0.1, answersEvery(190))).toBe('no fault');
});

test('a module that does nothing, or next to nothing, is timed by the clock', () => {
  expect([0, 0.01, 0.03].map((share) => watch(share))).toEqual([
    ['bot', 2],
    ['bot', 2],
    ['bot', 30],
  ]);
});

test('a module may wait for the reader of its output', () => {
  expect(watch(0, (status) => (status.isPrinting = true))).toBe('no fault');
});

test("the ghosts' time in a search isn't the bot's, but a search without end is", () => {
  expect([1, 2, 100].map((looks) => watch(1, searches(looks)))).toEqual([
    ['bot', 2],
    ['bot', 4],
    ['bot', 6],
  ]);
});

test('ghosts that hang late in a long search are blamed, and not the search', () => {
  const hangsLate = (status: ThreadStatus, look: number) => look <= 55 && status.enter('ghosts');
  expect(watch(1, hangsLate)).toEqual(['ghosts', 7.5]);
});

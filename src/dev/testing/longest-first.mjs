import Sequencer from '@jest/test-sequencer';

/** Kinds of test file, from the slowest to the quickest. All other files are quicker still. */
const SLOWEST_FIRST = [
  /browser-tests.(install|tour|accessibility)/,
  /browser-tests/,
  /src.(server|cli)/,
];

function rankOf({ path }) {
  const rank = SLOWEST_FIRST.findIndex((kind) => kind.test(path));
  return rank < 0 ? SLOWEST_FIRST.length : rank;
}

/**
 * Starts the slow files first, so that no core is left idle at the end of a run. Jest does that
 * only when it has the times of an earlier run, and a fresh machine has none.
 */
export default class LongestFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => rankOf(a) - rankOf(b));
  }
}

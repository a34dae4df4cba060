// The bot tries every maze in the real src/levels/. It must clear those that are ours, which are
// known by their frozen copies. A fork's own may be too hard for it, and then only get a warning.
import { uniqBy } from 'lodash-es';
import { ownFingerprint } from '../formats/replay/fingerprint';
import { setupFor } from '../formats/setup';
import { asReleased } from '../rules/revisions';
import { RULE_SETS } from '../rules/rule-sets';
import { plughole } from '../dev/testing/samples/plughole';
import { site as sample } from '../dev/testing/samples/site';
import { SHIPPED_LEVELS } from '../dev/testing/shipped-games';
import { type Setup, levelOf } from '../engine/setup';
import { findWay } from './prove';

/** Keeps a fork's hard maze from holding up its checks. `gridchomp prove` searches for longer. */
const MOST_WORK = 50_000_000;

/** All that decides a proof: the maze, the rule set and the level's number. */
function keyOf(setup: Setup) {
  const levels = [levelOf(setup, setup.startLevel)];
  const rules = { ...setup.rules, levels, lastLevel: null };
  return `${ownFingerprint(rules)} ${setup.startLevel} ${setup.pack.lives}`;
}

const OURS = new Set(
  [
    ...RULE_SETS.map((rules) => setupFor({ rules: asReleased(rules) })),
    ...[...Object.values(sample.packs), plughole].map((pack) => setupFor({ pack })),
  ].flatMap((setup) => setup.pack.levels.map((_, n) => keyOf({ ...setup, startLevel: n + 1 }))),
);

function isCleared(setup: Setup, mostTicks: number) {
  const search = findWay(setup, mostTicks);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value.recording !== null;
  }
}

test('the bot clears each of our mazes, and says which others it could not', () => {
  const unproved = uniqBy(SHIPPED_LEVELS, ([, setup]) => keyOf(setup)).filter(([, setup]) => {
    const { map } = levelOf(setup, setup.startLevel);
    const mostTicks = OURS.has(keyOf(setup)) ? Infinity : MOST_WORK / (map.length * map[0].length);
    return !isCleared(setup, mostTicks);
  });
  const mark = process.env.GITHUB_ACTIONS ? '::warning::' : 'Warning: ';
  for (const [label] of unproved) {
    process.stdout.write(`${mark}The bot found no way to clear ${label}. Check that you can.\n`);
  }
  expect(unproved.filter(([, setup]) => OURS.has(keyOf(setup))).map(([label]) => label)).toEqual(
    [],
  );
});

// Keeps replays playing however src/levels/ is edited. See "Edited mazes" in docs/replays.md.
import { isEqual, range, times } from 'lodash-es';
import { levelsOf } from '../../engine/inherit';
import type { Level } from '../../engine/level';
import type { Pack } from '../../engine/pack';
import type { RuleSet } from '../../engine/rule-set';
import { isOwnGame, levelOf, ownPack, type Playable, repeated } from '../../engine/setup';
import { asReleased, releasedMazes } from '../../rules/revisions';
import { MAX_PACK_LEVELS, PACK_VERSION, readingPackWith } from '../pack';
import { atOnce } from '../work';
import { fingerprintOf, ownFingerprint } from './fingerprint';

const LOOK_AND_STORY = ['art', 'palette', 'walls', 'blurb', 'ending', 'interludes'];

/** What a replay says about its mazes. With no level and no pack, they are the rule set's own. */
export interface StoredMazes {
  readonly fingerprint: string;
  readonly level?: Level;
  readonly pack?: Pack;
}

/** Describes a game's mazes so that any copy of Gridchomp can play it, whatever its src/levels/ holds. */
export function mazesToStore(game: Playable): StoredMazes {
  const { rules, pack } = game;
  const released = asReleased(rules);
  const isOwn = isOwnGame(game);
  if (isOwn && !isEdited(rules)) return { fingerprint: ownFingerprint(rules) };
  // The fingerprint of a game that brings its mazes leaves ours out, but still covers their number.
  const fingerprint = ownFingerprint({ ...released, levels: [] });
  if (!isOwn && !pack.repeats) return { fingerprint, pack: { ...pack, version: PACK_VERSION } };
  const isLone = !isOwn && pack.levels.length === 1 && rules.lastLevel === released.lastLevel;
  return isLone ? { fingerprint, level: pack.levels[0] } : { fingerprint, pack: spelledOut(game) };
}

/**
 * Undoes `mazesToStore`. `rules` is today's rule set, which is kept wherever it plays the same,
 * since only games under it are ranked. Gives undefined if the replay was made under other rules.
 */
export function storedGame(
  rules: RuleSet,
  stored: StoredMazes,
  version: number,
): Playable | undefined {
  const { level, pack, fingerprint } = stored;
  const candidates = [rules, asReleased(rules)];
  // Two kinds of replay depend on how many mazes their copy of Gridchomp had, and don't say how many:
  // a lone level in version 1, and one that brings mazes to a rule set that was never frozen.
  const isCountUnknown = (level && version === 1) || ((level || pack) && !releasedMazes(rules));
  if (isCountUnknown && rules.lastLevel !== null) {
    candidates.push(...range(1, MAX_PACK_LEVELS + 1).map((lastLevel) => ({ ...rules, lastLevel })));
  }
  const found = candidates
    .map((rules) => ({ rules, pack: pack ?? (level ? repeated(level) : ownPack(rules)) }))
    .find((game) => fingerprintOf(game) === fingerprint);
  return found && pack ? { rules, pack: beforeSpellingOut(pack, rules) } : found;
}

/** Whether a rule set's mazes play differently from the ones that it was released with. */
export function isEdited(rules: RuleSet): boolean {
  return ownFingerprint(rules) !== ownFingerprint(asReleased(rules));
}

/** Lists a game's maze for each level in turn, as a pack that doesn't depend on the rule set's last level. */
function spelledOut(game: Playable): Pack {
  const count = game.rules.lastLevel ?? game.pack.levels.length;
  return { version: PACK_VERSION, levels: times(count, (index) => levelOf(game, index + 1)) };
}

/** If a pack only spells out the rule set's own game or a lone level, gives that back. */
function beforeSpellingOut(pack: Pack, rules: RuleSet): Pack {
  // A pack that is only spelled out has no look or story beside its levels.
  if (!isEdited(rules) || LOOK_AND_STORY.some((key) => key in pack)) return pack;
  const print = (one: Pack): string =>
    ownFingerprint({ ...rules, levels: levelsOf(one), lives: one.lives ?? rules.lives });
  // Reading tidies a pack, so the rule set's mazes must be read too before they are compared.
  const own = atOnce(readingPackWith(null, spelledOut({ rules, pack: ownPack(rules) }))).pack;
  if (own && print(own) === print(pack)) return ownPack(rules);
  const lone = repeated(pack.levels[0]);
  const isLone = pack.levels.length > 1 && isEqual(spelledOut({ rules, pack: lone }), pack);
  return isLone ? lone : pack;
}

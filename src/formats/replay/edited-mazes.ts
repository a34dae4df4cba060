// Keeps replays playing however src/levels/ is edited. See "Edited mazes" in docs/replays.md.
import { times } from 'lodash-es';
import type { Pack } from '../../engine/pack';
import type { RuleSet } from '../../engine/rule-set';
import { type Setup, ownPack, levelOf, isOwnGame } from '../../engine/setup';
import { asReleased } from '../../rules/revisions';
import { MAX_PACK_LEVELS, PACK_VERSION, readPackObject } from '../pack';
import { fingerprintOf, ownFingerprint } from './fingerprint';

/** The same game, in a form that needs no mazes but the released ones: edited ones become a pack. */
export function portable(setup: Setup): Setup {
  const { rules, pack } = setup;
  const isOwn = isOwnGame(setup);
  if ((pack.repeats && !isOwn) || !isEdited(rules)) return setup;
  return { ...setup, rules: asReleased(rules), pack: isOwn ? packOf(rules) : pack };
}

/**
 * Undoes `portable`, and gives the setup that has the fingerprint, if there is one. `setup.rules`
 * is today's rule set. It is kept where it plays the same, since only games under it are ranked.
 */
export function withFingerprint(setup: Setup, fingerprint: string): Setup | undefined {
  const { rules, pack } = setup;
  const isOwn = isOwnGame(setup);
  const choices = [rules, asReleased(rules)];
  // A game that brings its own mazes depends on ours only by their number, which may have changed.
  if (!isOwn && rules.lastLevel !== null) {
    choices.push(...times(MAX_PACK_LEVELS, (n) => ({ ...rules, lastLevel: n + 1 })));
  }
  const found = choices
    .map((rules) => ({ ...setup, rules, pack: isOwn ? ownPack(rules) : pack }))
    .find((choice) => fingerprintOf(choice) === fingerprint);
  if (!found || pack.repeats) return found;
  return isEdited(rules) && playsAs(pack, rules) ? { ...setup, pack: ownPack(rules) } : setup;
}

export function isEdited(rules: RuleSet): boolean {
  return ownFingerprint(rules) !== ownFingerprint(asReleased(rules));
}

function packOf(rules: RuleSet): Pack {
  const own = { rules, pack: ownPack(rules) };
  const levels = times(rules.lastLevel ?? rules.levels.length, (n) => levelOf(own, n + 1));
  return { version: PACK_VERSION, levels };
}

function playsAs(pack: Pack, rules: RuleSet): boolean {
  const print = ({ levels, lives = rules.lives }: Pack): string =>
    ownFingerprint({ ...rules, levels, lives });
  // Reading tidies a pack, so only one that has been read compares with the replay's.
  const own = readPackObject(packOf(rules)).pack;
  return own !== null && print(own) === print(pack);
}

// Keeps replays playing however src/levels/ is edited. See "Edited mazes" in docs/replays.md.
import { times } from 'lodash-es';
import { levelOf, type Setup } from '../../engine/game';
import type { Pack } from '../../engine/pack';
import type { RuleSet } from '../../engine/rule-set';
import { asReleased } from '../../rules/revisions';
import { MAX_PACK_LEVELS, PACK_VERSION, readPackObject } from '../pack';
import { fingerprintOf } from './fingerprint';

/** The same game, in a form that needs no mazes but the released ones: edited ones become a pack. */
export function portable(setup: Setup): Setup {
  const { rules, level, pack } = setup;
  if (level || !isEdited(rules)) return setup;
  return { ...setup, rules: asReleased(rules), pack: pack ?? packOf(rules) };
}

/**
 * Undoes `portable`, and gives the setup that has the fingerprint, if there is one. `setup.rules`
 * is today's rule set. It is kept where it plays the same, since only games under it are ranked.
 */
export function withFingerprint(setup: Setup, fingerprint: string): Setup | undefined {
  const { rules, level, pack } = setup;
  const choices = [rules, asReleased(rules)];
  // A game that brings its own mazes depends on ours only by their number, which may have changed.
  if ((level || pack) && rules.lastLevel !== null) {
    choices.push(...times(MAX_PACK_LEVELS, (n) => ({ ...rules, lastLevel: n + 1 })));
  }
  const found = choices.find((rules) => fingerprintOf({ ...setup, rules }) === fingerprint);
  if (!found) return undefined;
  if (!pack) return { ...setup, rules: found };
  return isEdited(rules) && playsAs(pack, rules) ? { ...setup, pack: undefined } : setup;
}

export function isEdited(rules: RuleSet): boolean {
  return fingerprintOf({ rules }) !== fingerprintOf({ rules: asReleased(rules) });
}

function packOf(rules: RuleSet): Pack {
  const levels = times(rules.lastLevel ?? rules.levels.length, (n) => levelOf({ rules }, n + 1));
  return { version: PACK_VERSION, levels };
}

function playsAs(pack: Pack, rules: RuleSet): boolean {
  const print = ({ levels, lives = rules.lives }: Pack): string =>
    fingerprintOf({ rules: { ...rules, levels, lives } });
  // Reading tidies a pack, so only one that has been read compares with the replay's.
  const own = readPackObject(packOf(rules)).pack;
  return own !== null && print(own) === print(pack);
}

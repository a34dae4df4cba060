import type { RuleSet } from '../../engine/rule-set';
import { type Playable, ownPack, isOwnGame } from '../../engine/setup';

/**
 * The fields that a fingerprint covers, by the name of the field that holds them. Released replays
 * fix these lists and their order. An optional field may be added, since an unset one
 * changes nothing. Any other field is left out, so that rule sets and levels can
 * gain fields: one that changes play comes with a new `revision`, which is covered.
 */
const COVERED: Readonly<Record<string, readonly string[]>> = {
  ruleSet: [
    ...['behaviours', 'cycle', 'energizerSeconds', 'extraLifeAt', 'flashSeconds', 'fruit'],
    ...['ghostEatenSeconds', 'ghosts', 'id', 'lastLevel', 'levels', 'lives', 'playersSteerGhosts'],
    ...['points', 'releaseSeconds', 'revision', 'speeds', 'scoreAttack'],
  ],
  levels: [
    'behaviours',
    'energizerSeconds',
    'ghosts',
    'map',
    'noUp',
    'rules',
    'version',
    'speed',
    'timeLimit',
  ],
  appears: ['seconds', 'share'],
  behaviours: ['atWall', 'eaten', 'frightened', 'hunting', 'quirks'],
  cycle: ['repeats', 'seconds'],
  fruit: ['appears', 'choice', 'kinds', 'place', 'points', 'staysSeconds'],
  ghosts: ['corner', 'id', 'lookAhead', 'personality', 'speed'],
  noUp: ['x', 'y'],
  points: ['dot', 'energizer', 'ghost'],
  scoreAttack: [
    ...['dotPoints', 'dotStepSeconds', 'fruitKinds', 'fruitPoints', 'mostGhostPoints'],
    ...['mostSpeedUps', 'seconds', 'speedUpPercent', 'trails', 'energizers'],
  ],
  speeds: ['eaten', 'energized', 'frightened', 'ghost', 'house', 'pacman', 'tunnel'],
};

/** Tells edited rules or mazes from the released ones. A game with its own mazes needs none of ours. */
export function fingerprintOf(game: Playable): string {
  return digest(
    coveredPart(isOwnGame(game) ? game.rules : { ...game.rules, levels: [] }, 'ruleSet'),
  );
}

/** The fingerprint of a rule set on its own mazes. */
export function ownFingerprint(rules: RuleSet): string {
  return fingerprintOf({ rules, pack: ownPack(rules) });
}

export function coveredPart(value: unknown, field: string): unknown {
  if (Array.isArray(value)) return value.map((item) => coveredPart(item, field));
  if (typeof value !== 'object' || value === null) return value;
  const fields = value as Record<string, unknown>;
  return Object.fromEntries(COVERED[field].map((key) => [key, coveredPart(fields[key], key)]));
}

/** Eight hex digits of FNV-1a over the data's JSON. It shows accidents, not forgeries. */
export function digest(data: unknown): string {
  const text = JSON.stringify(data);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

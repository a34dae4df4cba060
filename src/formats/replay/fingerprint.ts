import { get, isEqual, omitBy, union } from 'lodash-es';
import { digest } from '../../engine/digest';
import { withCast } from '../../engine/ghost-roles';
import type { Level } from '../../engine/level';
import type { RuleSet } from '../../engine/rule-set';
import { type Playable, ownPack, isOwnGame } from '../../engine/setup';
import { goalsOf } from '../../maze/goals';
import { EFFECT_SECONDS } from '../../maze/own-tiles';
import { GHOST } from '../../maze/tiles';

const GHOST_FIELDS = [
  ...['corner', 'id', 'lookAhead', 'personality', 'speed'],
  ...['asleep', 'sight', 'bites'],
];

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
    ...['legend', 'cast', 'goal', 'light'],
  ],
  appears: ['seconds', 'share'],
  behaviours: ['atWall', 'eaten', 'frightened', 'hunting', 'quirks'],
  cycle: ['repeats', 'seconds'],
  fruit: ['appears', 'choice', 'kinds', 'place', 'points', 'staysSeconds'],
  ghosts: GHOST_FIELDS,
  cast: GHOST_FIELDS,
  legend: [
    ...['symbol', 'blocks', 'pacmanSpeed', 'ghostSpeed', 'take', 'points', 'effect', 'seconds'],
    ...['deadly', 'pulse', 'exit', 'ghost', 'sound'],
  ],
  noUp: ['x', 'y'],
  points: ['dot', 'energizer', 'ghost'],
  scoreAttack: [
    ...['dotPoints', 'dotStepSeconds', 'fruitKinds', 'fruitPoints', 'mostGhostPoints'],
    ...['mostSpeedUps', 'seconds', 'speedUpPercent', 'trails', 'energizers'],
  ],
  speeds: ['eaten', 'energized', 'frightened', 'ghost', 'house', 'pacman', 'tunnel'],
};

const TILE_DEFAULTS: Readonly<Record<string, number>> = {
  pacmanSpeed: 1,
  ghostSpeed: 1,
  points: 0,
  seconds: EFFECT_SECONDS,
};

/** Tells edited rules or mazes from the released ones. A game with its own mazes needs none of ours. */
export function fingerprintOf(game: Playable): string {
  const { rules } = game;
  const levels = isOwnGame(game) ? rules.levels.map((level) => inUse(level, rules)) : [];
  return digest(coveredPart({ ...rules, levels }, 'ruleSet'));
}

/** The fingerprint of a rule set on its own mazes. */
export function ownFingerprint(rules: RuleSet): string {
  return fingerprintOf({ rules, pack: ownPack(rules) });
}

/** All that decides how a level plays under a rule set. The level has all that it inherits. */
export function coveredLevel(level: Level, rules: RuleSet): unknown {
  return coveredPart(inUse(level, rules), 'levels');
}

/**
 * Puts a level in one form, however it was written. Its legend and its cast become sorted lists of
 * what it really uses, and a setting that has its default value is left out.
 */
function inUse(level: Level, rules: RuleSet): object {
  const { map, legend = {} } = level;
  const isOnMap = (symbol: string): boolean =>
    map.some((row) => typeof row === 'string' && row.includes(symbol));
  const symbols = Object.keys(legend).filter(isOnMap).sort();
  const tiles = symbols.map((symbol) => ({ symbol, ...omitBy(legend[symbol], isDefault) }));

  const painted = symbols.flatMap((symbol) => legend[symbol].ghost ?? []);
  const hasStockGhosts = !level.ghosts && (painted.length === 0 || isOnMap(GHOST));
  const ids = union(painted, hasStockGhosts ? rules.ghosts.map(({ id }) => id) : []).sort();
  const cast = ids
    .map((id) => withCast(id, level))
    .filter((ghost) => GHOST_FIELDS.some((key) => key !== 'id' && get(ghost, key) !== undefined));

  const goals = goalsOf(level);
  return {
    ...level,
    ghosts: level.ghosts?.map((ghost) => withCast(ghost, level)),
    legend: tiles.length > 0 ? tiles : undefined,
    cast: cast.length > 0 ? cast : undefined,
    goal: isEqual(goals, ['dots']) ? undefined : goals,
  };
}

function isDefault(value: unknown, field: string): boolean {
  return value === TILE_DEFAULTS[field];
}

function coveredPart(value: unknown, field: string): unknown {
  if (Array.isArray(value)) return value.map((item) => coveredPart(item, field));
  if (typeof value !== 'object' || value === null) return value;
  const fields = value as Record<string, unknown>;
  return Object.fromEntries(COVERED[field].map((key) => [key, coveredPart(fields[key], key)]));
}

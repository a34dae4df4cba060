import type { Input } from '../engine/events';
import { Game } from '../engine/game';
import { MAX_SEED } from '../engine/random';
import { reportOf } from '../engine/report';
import type { RuleSet } from '../engine/rule-set';
import { toTicks } from '../engine/units';
import { suggestion } from '../reader/suggestion';
import { findRuleSet, RULE_SETS } from '../rules/rule-sets';
import { parseKeys } from './keys';
import { playableLevel } from './level-file';
import { parseOptions, wholeNumber, wrongUsage } from './options';
import { printLines } from './output';

const ONE_HOUR = toTicks(60 * 60);
const MAX_ENDLESS_LEVEL = 1_000_000;
const RULE_IDS = RULE_SETS.map(({ id }) => id);

export const HELP = `Usage: gridchomp simulate [FILE] [OPTIONS]

Plays without a browser, 60 ticks to the second, and prints the last state as one JSON line.
FILE is played as every level; - is standard input. Without it, the rule set's levels are.

  --rules ID    One of: ${RULE_IDS.join(', ')} (default: the level's own, or ${RULE_IDS[0]})
  --level N     The level number to start at (default: 1)
  --seed N      The seed of all that is random (default: 1)
  --ticks N     Stop after ticks 0 to N-1 if the game isn't over (default: ${ONE_HOUR}, an hour)
  --keys LIST   Presses as tick:direction, for example 0:left,90:up
  --trace       Print a line after every tick`;

const OPTIONS = {
  rules: 'string',
  level: 'string',
  seed: 'string',
  ticks: 'string',
  keys: 'string',
  trace: 'boolean',
} as const;

export async function run(args: string[]): Promise<void> {
  const { values, files } = parseOptions(args, OPTIONS, 1);
  const seed = wholeNumber('--seed', values.seed, 0, MAX_SEED) ?? 1;
  const ticks = wholeNumber('--ticks', values.ticks, 0, Number.MAX_SAFE_INTEGER) ?? ONE_HOUR;
  const presses = parseKeys(values.keys ?? '');
  const chosen = values.rules === undefined ? undefined : ruleSetNamed(values.rules);

  const level = files.length > 0 ? await playableLevel(files[0]) : undefined;
  const rules = chosen ?? ruleSetNamed(level?.rules ?? RULE_IDS[0]);
  const lastLevel = rules.lastLevel ?? MAX_ENDLESS_LEVEL;
  const startLevel = wholeNumber('--level', values.level, 1, lastLevel) ?? 1;

  const game = new Game({ rules, level, startLevel, seed }).skipOpening();
  await printLines(play(game, ticks, presses, values.trace ?? false));
}

function ruleSetNamed(id: string): RuleSet {
  const rules = findRuleSet(id);
  if (!rules) throw wrongUsage(`There is no rule set "${id}". ${suggestion(id, RULE_IDS)}`);
  return rules;
}

function* play(
  game: Game,
  ticks: number,
  presses: ReadonlyMap<number, Input[]>,
  trace: boolean,
): Generator<string> {
  for (let tick = 0; tick < ticks && !game.isOver; tick++) {
    game.tick(presses.get(tick));
    if (trace) yield JSON.stringify(reportOf(game));
  }
  if (!trace) yield JSON.stringify(reportOf(game));
}

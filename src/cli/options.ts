// Turns the text of options into values. A mistake in one is wrong usage.
import { groupBy } from 'lodash-es';
import { PACMAN_SEAT, type TimedInput } from '../engine/events';
import type { RuleSet } from '../engine/rule-set';
import { toTicks } from '../engine/units';
import { MAX_TICKS } from '../formats/replay/faults';
import { suggestion } from '../formats/suggestion';
import { CELL_ROLES, type CellRole } from '../import/roles';
import { BLANK } from '../import/raw-map';
import { DIRECTION_NAMES, directionNamed } from '../maze/direction';
import { RULE_SETS, ruleSetNamed } from '../rules/rule-sets';
import { Failure, WRONG_USAGE } from './failure';

const ONE_HOUR = toTicks(60 * 60);

export const RULE_IDS = RULE_SETS.map(({ id }) => id);

export function wrongUsage(message: string): Failure {
  return new Failure(WRONG_USAGE, message);
}

/** The value of a numeric option, or undefined when it isn't given. */
export function wholeNumber(
  option: string,
  text: string | undefined,
  least: number,
  most: number,
): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw wrongUsage(`${option} takes a whole number from ${least} to ${most}, not "${text}".`);
}

/** How many ticks a game may run. A game that is recorded must fit a replay. */
export function parseTicks(text: string | undefined, isRecorded: boolean): number {
  const most = isRecorded ? MAX_TICKS : Number.MAX_SAFE_INTEGER;
  return wholeNumber('--ticks', text, 0, most) ?? ONE_HOUR;
}

export function parseRules(id: string | undefined): RuleSet | undefined {
  if (id === undefined) return undefined;
  const rules = ruleSetNamed(id);
  if (!rules) throw wrongUsage(`There is no rule set "${id}". ${suggestion(id, RULE_IDS)}`);
  return rules;
}

/** Reads `0:left,90:up` into each tick's presses. Those on one tick keep their order. */
export function parseKeys(text: string): Partial<Record<number, TimedInput[]>> {
  const presses = text.split(',').filter((press) => press.trim() !== '');
  return groupBy(presses.map(parsePress), 'tick');
}

function parsePress(press: string): TimedInput {
  const [, tick, name] = /^(\d+)\s*:\s*(\S+)$/.exec(press.trim()) ?? [];
  if (name === undefined) {
    throw wrongUsage(`--keys takes tick:direction pairs, as in 0:left,90:up, not "${press}".`);
  }
  const direction = directionNamed(name.toLowerCase());
  if (direction === undefined) {
    throw wrongUsage(`--keys: "${name}" is no direction. ${suggestion(name, DIRECTION_NAMES)}`);
  }
  return { tick: Number(tick), seat: PACMAN_SEAT, direction };
}

/** Reads `0=dot,1=wall`. A value may itself be a comma, an equals sign or a space. */
export function parseLegend(text: string): Record<string, CellRole> {
  const pairs = [...text.matchAll(/(.[^,=]*?|)=\s*(\w+)\s*(?:,|$)/guy)];
  if (pairs.length === 0 || pairs.map(([pair]) => pair).join('') !== text) {
    throw wrongUsage(`--legend takes value=role pairs, as in 0=dot,1=wall, not "${text}".`);
  }
  const legend = new Map<string, CellRole>();
  for (const [, written, name] of pairs) {
    const role = CELL_ROLES.find((known) => known === name.toLowerCase());
    if (!role) throw wrongUsage(`--legend: "${name}" is no role. ${suggestion(name, CELL_ROLES)}`);
    const value =
      written
        .trim()
        .replace(/^(['"])(.*)\1$/, '$2')
        .replace(/^space$/, '') || BLANK;
    if ((legend.get(value) ?? role) !== role) {
      throw wrongUsage(`--legend gives "${value}" two roles.`);
    }
    legend.set(value, role);
  }
  return Object.fromEntries(legend);
}

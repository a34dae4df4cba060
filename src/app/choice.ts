import type { Setup } from '../engine/game';
import { MAX_SEED } from '../engine/random';
import type { RuleSet } from '../engine/rule-set';
import { randomSeed } from '../play/live-game';
import { findRuleSet, RULE_SETS } from '../rules/rule-sets';

/** What the player has picked to play. Without a seed, each game draws its own. */
export interface Choice extends Omit<Setup, 'seed'> {
  readonly seed?: number;
  readonly practice?: boolean;
  /** Where `level` came from: `daily`, `link` or the id of one of "My levels". */
  readonly source?: string;
}

/** Endless rule sets have no last level, but a link has to stop somewhere. */
const HIGHEST_START = 999;

export function setupFor({ rules, level, pack, startLevel, seed }: Choice): Setup {
  return { rules, level, pack, startLevel, seed: seed ?? randomSeed() };
}

/** Reads `?rules=ID&level=ID&seed=N&daily`. What it can't use is left at its default, and named. */
export function choiceFromUrl(search: string): { choice: Choice; complaints: string[] } {
  const query = new URLSearchParams(search);
  const complaints: string[] = [];
  const read = <T>(
    name: string,
    parse: (text: string) => T | undefined,
    hint: string,
  ): T | undefined => {
    const text = query.get(name);
    const value = text ? parse(text) : undefined;
    if (text && value === undefined) {
      complaints.push(`The link's ${name}=${text.slice(0, 30)} was ignored: use ${hint}.`);
    }
    return value;
  };

  const rules =
    read('rules', findRuleSet, RULE_SETS.map(({ id }) => id).join(', ')) ?? RULE_SETS[0];
  const last = rules.lastLevel ?? HIGHEST_START;
  const startLevel = read(
    'level',
    (text) => wholeNumber(text, 1, last) ?? levelNamed(rules, text),
    `a maze's name or a number from 1 to ${last}`,
  );
  const seed = read('seed', (text) => wholeNumber(text, 0, MAX_SEED), `0 to ${MAX_SEED}`);
  const source = query.has('daily') ? 'daily' : undefined;
  return { choice: { rules, startLevel: startLevel ?? 1, seed, source }, complaints };
}

function wholeNumber(text: string, least: number, most: number): number | undefined {
  const value = Number(text);
  return /^\d+$/.test(text) && value >= least && value <= most ? value : undefined;
}

/** `first-bite` and `First Bite` name the same maze. */
function levelNamed({ levels }: RuleSet, text: string): number | undefined {
  const plain = (name = ''): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return levels.findIndex(({ name }) => name && plain(name) === plain(text)) + 1 || undefined;
}

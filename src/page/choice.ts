import type { Pack } from '../engine/pack';
import { MAX_SEED } from '../engine/random';
import type { RuleSet } from '../engine/rule-set';
import { type Setup, ownPack, rulesOf, isOwnGame } from '../engine/setup';
import { isTwist } from '../maze/tiles';
import { randomSeed } from '../play/live-game';
import { RULE_SETS, ruleSetNamed, rulesFor } from '../rules/rule-sets';
import { nameAmong } from '../formats/checks';
import type { Site } from '../formats/site';
import { DAILY, isBuiltIn, OWN, SITE } from './sources';

/** What the player has picked to play. Without a seed, each game draws its own. */
export interface Choice extends Omit<Setup, 'seed'> {
  readonly seed?: number;
  /** The UTC date, if this is that day's game: its maze, seed and rules. */
  readonly day?: string;
  /** Where `pack` came from: see `sources.ts`. A playtest has none. */
  readonly source?: string;
}

/** What an address asks for. */
export interface Asked {
  /** A game that is built in, unless a linked pack was given. */
  readonly choice: Choice;
  /** The rule set, if the address names one. */
  readonly rules?: RuleSet;
  readonly isDaily: boolean;
  /** Names each part that couldn't be used, and was left at its default. */
  readonly complaints: string[];
}

/** Endless rule sets have no last level, but a link has to stop somewhere. */
const HIGHEST_START = 999;

export function setupFor(choice: Choice): Setup {
  const { rules, pack, startLevel, seed = randomSeed() } = choice;
  return { rules, pack: isOwnGame(choice) ? ownPack(rules) : pack, startLevel, seed };
}

/** Whether it is built in and needs styles/twists.css. Reading any other game loads that. */
export function needsTwists({ rules, pack, source = OWN }: Choice): boolean {
  if (!isBuiltIn(source)) return false;
  if (rules.scoreAttack) return true;
  return pack.levels.some(
    ({ map, message, timeLimit, colors }) =>
      message ||
      timeLimit ||
      colors?.background ||
      map.some((row) => typeof row === 'string' && [...row].some(isTwist)),
  );
}

/** A rule set's own mazes: as the site's pack, if it lists them as one. */
export function ownChoice(rules: RuleSet, packs: Site['packs']): Choice {
  const id = Object.keys(packs).find((id) => isOwnGame({ rules, pack: packs[id] }));
  if (id !== undefined) return siteChoice(id, packs, rules);
  return { rules, pack: ownPack(rules), source: OWN, startLevel: 1 };
}

export function siteChoice(id: string, packs: Site['packs'], rules = rulesFor(packs[id])): Choice {
  return { rules, pack: packs[id], source: SITE + id, startLevel: 1 };
}

/** Reads `?pack=ID&rules=ID&level=ID&seed=N&daily`. With a `linked` pack, the level is one of its. */
export function choiceFromUrl(search: string, packs: Site['packs'], linked?: Pack): Asked {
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

  const ids = Object.keys(packs);
  const rules = read('rules', ruleSetNamed, RULE_SETS.map(({ id }) => id).join(', '));
  const named = read('pack', (text) => nameAmong(ids, text), ids.join(', '));
  // Rules with no pack mean that rule set's own mazes.
  const id = named ?? (rules ? undefined : ids.at(0));
  const builtIn =
    id === undefined ? ownChoice(rules ?? RULE_SETS[0], packs) : siteChoice(id, packs, rules);
  const game = linked ? { rules: rulesFor(linked, rules), pack: linked } : builtIn;

  const played = rulesOf(game);
  const last = played.lastLevel ?? HIGHEST_START;
  const startLevel = read(
    'level',
    (text) => wholeNumber(text, 1, last) ?? levelNamed(played, text),
    `a maze's name or a number from 1 to ${last}`,
  );
  const seed = read('seed', (text) => wholeNumber(text, 0, MAX_SEED), `0 to ${MAX_SEED}`);
  const choice = { ...game, startLevel: startLevel ?? 1, seed };
  return { choice, rules, isDaily: query.has(DAILY), complaints };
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

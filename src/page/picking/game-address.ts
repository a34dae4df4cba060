import { MAX_SEED } from '../../engine/random';
import type { RuleSet } from '../../engine/rule-set';
import { rulesOf } from '../../engine/setup';
import { nameAmong } from '../../formats/checks';
import { isDate } from '../../generator/daily';
import { loneLevel } from '../../formats/pack-of-one';
import type { Site } from '../../formats/site';
import { RULE_SETS, ruleSetNamed, rulesFor } from '../../rules/rule-sets';
import { fullDate } from '../screens/daily/day-words';
import { dateAt } from '../storage/daily';
import type { Choice } from './choice';
import { DAILY, ownSource, siteSource, type Source } from './source';

const GAME_PARAMETERS = ['pack', 'rules', 'level', 'daily'];

/** Endless rule sets have no last level, but a link has to stop somewhere. */
const HIGHEST_START = 999;

/** The `#map=` or `#pack=` link in an address, or ''. */
export function gameLinkIn({ hash }: URL): string {
  return /^#(map|pack)=/.test(hash) ? hash : '';
}

/** Takes all that picks a game out of an address. A seed stays, since it holds for any game. */
export function dropGame(url: URL): void {
  for (const name of GAME_PARAMETERS) url.searchParams.delete(name);
  if (gameLinkIn(url)) url.hash = '';
}

/** Makes an address name a day, so that a reload opens it. The day has a seed of its own. */
export function nameDay(url: URL, date: string): void {
  dropGame(url);
  url.searchParams.delete('seed');
  url.searchParams.set('daily', date);
}

/** What an address says about the game: `?pack=ID&rules=ID&level=ID&seed=N&daily=DATE`, and a link. */
export class GameAddress {
  /** Two addresses that say the same have the same text. It is '' for one that says nothing. */
  readonly text: string;
  readonly source: Source;
  /** The game to offer if the link or the daily maze is given up. */
  readonly builtIn: Source;
  readonly seed?: number;
  /** A sentence for each part that couldn't be used, and was left at its default. */
  readonly complaints: string[] = [];
  private readonly query: URLSearchParams;
  private readonly rules?: RuleSet;

  constructor(url: URL, packs: Site['packs']) {
    const query = (this.query = url.searchParams);
    // With `?edit`, the link is for the editor.
    const hash = query.has('edit') ? '' : gameLinkIn(url);
    const parts = [...query].filter(([name]) => name === 'seed' || GAME_PARAMETERS.includes(name));
    this.text = parts.join() + hash;

    const ids = Object.keys(packs);
    this.rules = this.read('rules', ruleSetNamed, RULE_SETS.map(({ id }) => id).join(', '));
    this.seed = this.read('seed', (text) => wholeNumber(text, 0, MAX_SEED), `0 to ${MAX_SEED}`);
    const named = this.read('pack', (text) => nameAmong(ids, text), ids.join(', '));
    // Rules with no pack mean that rule set's own mazes.
    const id = named ?? (this.rules ? undefined : ids.at(0));
    this.builtIn =
      id === undefined ? ownSource(this.rules ?? RULE_SETS[0], packs) : siteSource(id, packs);
    this.source = hash ? { kind: 'link', hash } : query.has('daily') ? this.daily() : this.builtIn;
  }

  /** Applies the address to its game, once that has been read. */
  applyTo(game: Choice, { kind } = this.source): Choice {
    const { pack } = game;
    // A linked game's own rule set wins over the address's.
    const rules = kind === 'link' ? rulesFor(pack, this.rules) : (this.rules ?? game.rules);
    const { seed = game.seed } = this;
    // The day's game is the same for everyone, so other rules or another seed make it another game.
    const day = rules === game.rules && seed === game.seed ? game.day : undefined;
    const hasLevels = kind === 'own' || kind === 'site' || !loneLevel(pack);
    const startLevel = hasLevels ? this.levelIn(rulesOf({ rules, pack })) : 1;
    return {
      rules,
      pack,
      startLevel,
      seed,
      day,
      followsToday: day ? game.followsToday : undefined,
    };
  }

  /** A date that can't be had leaves today's daily in its place. */
  private daily(): Source {
    const parse = (text: string): string | undefined => (isDate(text) ? text : undefined);
    const date = this.read('daily', parse, `a date such as ${dateAt()}`);
    if (!date) return DAILY;
    if (date <= dateAt()) return { kind: 'daily', date };
    this.complaints.push(`The daily of ${fullDate(date)} isn't out yet. Here is the current one.`);
    return DAILY;
  }

  private levelIn(game: RuleSet): number {
    const last = game.lastLevel ?? HIGHEST_START;
    const parse = (text: string): number | undefined =>
      wholeNumber(text, 1, last) ?? levelNamed(game, text);
    return this.read('level', parse, `a maze's name or a number from 1 to ${last}`) ?? 1;
  }

  private read<T>(
    name: string,
    parse: (text: string) => T | undefined,
    hint: string,
  ): T | undefined {
    const text = this.query.get(name);
    const value = text ? parse(text) : undefined;
    if (text && value === undefined) {
      this.complaints.push(`The link's ${name}=${text.slice(0, 30)} was ignored: use ${hint}.`);
    }
    return value;
  }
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

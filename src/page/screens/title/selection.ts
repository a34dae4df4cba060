import type { Pack } from '../../../engine/pack';
import type { RuleSet } from '../../../engine/rule-set';
import { ownPack } from '../../../engine/setup';
import { loneLevel } from '../../../formats/pack-of-one';
import type { Site } from '../../../formats/site';
import { findRuleSet, rulesFor } from '../../../rules/rule-sets';
import { lastChoice } from '../../storage/last-choice';
import { type Choice, choiceFromUrl, ownChoice, siteChoice } from '../../choice';
import { DAILY, isBuiltIn, isDraft, isReceived, LINK, OWN, SITE } from '../../sources';

/** What the page's address says to the title screen. Either may be ''. */
export interface TitleAddress {
  /** `?pack=ID&rules=ID&level=ID&seed=N&daily`. */
  readonly query: string;
  /** A `#map=` or `#pack=` link. */
  readonly link: string;
}

/** A game that isn't built in, once it has been read. */
export interface OpenedGame extends Pick<Choice, 'seed' | 'day'> {
  readonly source: string;
  readonly pack: Pack;
  /** Something that the player should know, though the game can be played. */
  readonly notice?: string;
}

/** Gives the game, or the reason why it can't be played, or null if it is gone or was cancelled. */
export type ReadGame = (source: string, link: string) => Promise<OpenedGame | string | null>;

/** The game that was asked for. Until it is chosen, `choice` is still the game before. */
type Picked = { readonly source: string } & (
  | { readonly status: 'unread' | 'chosen' }
  | { readonly status: 'reading'; then?: () => void }
  | { readonly status: 'failed'; readonly reason: string }
);

/** The game that Play starts. It follows the address, the gallery, the editor and the last visit. */
export class Selection {
  choice: Choice;
  picked: Picked;
  notice = '';
  /** The last received game that was picked. It can be played even if the collection lacks it. */
  received?: OpenedGame;
  /** Redraws whichever scene shows the selection. */
  onChange = (): void => {};
  private address?: TitleAddress;
  /** The source of the game in the address's link. */
  private linked = LINK;
  /** What to go back to when a game can't be had. */
  private builtIn: Choice;
  /** What the address asked for. A game that names no rule set plays under these rules. */
  private asked: { rules?: RuleSet; seed?: number } = {};
  /** How the game that is being read was played at the last visit. */
  private recalled?: Pick<Choice, 'source' | 'rules'>;

  constructor(
    private readonly packs: Site['packs'],
    private readonly readGame: ReadGame,
  ) {
    this.choice = this.builtIn = choiceFromUrl('', packs).choice;
    this.picked = { source: this.choice.source ?? OWN, status: 'chosen' };
  }

  /** Whether the game that is picked is the one in the address's link. */
  get isLinked(): boolean {
    return !!this.address?.link && [LINK, this.linked].includes(this.picked.source);
  }

  /** Takes up whatever has changed in the address since it was last seen. */
  follow(address: TitleAddress): void {
    const { address: before = { query: '', link: '' }, isLinked, picked } = this;
    if (!this.address && !address.query && !address.link) this.recall();
    this.address = address;
    if (address.query !== before.query) {
      const { choice, rules, isDaily, complaints } = choiceFromUrl(address.query, this.packs);
      this.asked = { rules, seed: choice.seed };
      this.choose(choice);
      this.notice = address.link ? '' : complaints.join(' ');
      if (isDraft(picked.source)) this.select(picked.source);
      else if (address.link) this.select(LINK);
      else if (isDaily) this.select(DAILY);
    }
    if (address.link === before.link) return;
    if (address.link) this.select(LINK);
    else if (isLinked) this.fallBack();
  }

  /** For when the link is taken out of the address, and its game is to stay picked. */
  forgetLink(): void {
    this.address &&= { ...this.address, link: '' };
  }

  /** A selection to leaf through games with, which leaves this one as it is. */
  copy(): Selection {
    return Object.assign(new Selection(this.packs, this.readGame), this, { onChange() {} });
  }

  /** Makes the next visit open on this game. */
  remember(): void {
    const { source = OWN, rules } = this.choice;
    lastChoice.update(() => ({ source, rules: rules.id }));
  }

  /** Picks a game that isn't built in, to be read at the next `refresh`. */
  select(source: string): void {
    this.picked = { source, status: 'unread' };
  }

  /** For when the scene that shows it is left. A game that was being read waits for the next. */
  setAside(): void {
    this.notice = '';
    if (this.picked.status === 'reading') this.select(this.picked.source);
  }

  /** Picks the draft that the editor was left on. Null is one that can't be played. */
  selectDraft(id: string | null): void {
    if (id) this.select(id);
    else if (isDraft(this.picked.source)) this.fallBack();
  }

  /** Goes back to the last built-in game. */
  fallBack(): void {
    this.choose(this.builtIn);
  }

  /** A draft is read afresh, since another tab may have changed it. So is the day's maze. */
  refresh(): void {
    const { source, status } = this.picked;
    if (isDraft(source) || source === DAILY || status === 'unread') {
      return void this.read(source);
    }
    this.onChange();
  }

  /** Picks a game under its own rules. For a rule set's own mazes, give the rule set too. */
  pickGame(source: string, rules = this.choice.rules): void {
    this.notice = '';
    this.asked = source === DAILY ? {} : { seed: this.asked.seed };
    if (!isBuiltIn(source)) return void this.read(source);
    this.choose(this.builtInGame(source, rules));
    this.onChange();
  }

  /** Changes how the game that is picked is played. */
  change(change: Partial<Choice>): void {
    const { rules = this.choice.rules } = change;
    const pack = this.choice.source === OWN ? ownPack(rules) : this.choice.pack;
    this.choice = { ...this.choice, pack, ...change };
    this.notice = '';
    this.onChange();
  }

  /** Makes a game the choice. It brings its rule set, but only once, so that the player can pick another. */
  take(game: OpenedGame): void {
    const { source, pack, notice, day } = game;
    const { choice, recalled } = this;
    const isSame = source === choice.source && pack.rules === choice.pack.rules && !day;
    const before = isSame ? choice : recalled?.source === source && !day ? recalled : undefined;
    const rules = before?.rules ?? rulesFor(pack, this.asked.rules);
    const { seed = game.seed } = this.asked;
    this.recalled = undefined;
    if (isReceived(source)) this.received = { source, pack };
    if (notice) this.notice = notice;
    // The day's game is the same for everyone, so other rules or another seed make it another game.
    const isTheDays = seed === game.seed && rules === rulesFor(pack);
    // A draft that is read again may have lost the level that was picked.
    const startLevel = isSame ? Math.min(choice.startLevel, pack.levels.length) : 1;
    this.choose({ rules, pack, source, seed, startLevel, day: isTheDays ? day : undefined });
  }

  private recall(): void {
    const last = lastChoice.get();
    const rules = last && findRuleSet(last.rules);
    if (!rules) return;
    const { source } = last;
    if (source === OWN || source.replace(SITE, '') in this.packs) {
      this.choose({ ...this.builtInGame(source, rules), rules });
    } else if (!isBuiltIn(source)) {
      this.recalled = { source, rules };
      this.select(source);
    }
  }

  private builtInGame(source: string, rules: RuleSet): Choice {
    const { packs } = this;
    return source === OWN ? ownChoice(rules, packs) : siteChoice(source.slice(SITE.length), packs);
  }

  private choose(game: Choice): void {
    const { source = OWN } = game;
    this.picked = { source, status: 'chosen' };
    this.choice = { seed: this.asked.seed, ...game };
    if (isBuiltIn(source)) this.builtIn = this.choice;
  }

  private async read(source: string): Promise<void> {
    const { received, address, picked } = this;
    const then = picked.status === 'reading' && picked.source === source ? picked.then : undefined;
    const reading: Picked = (this.picked = { source, status: 'reading', then });
    this.onChange();
    const game =
      source === received?.source ? received : await this.readGame(source, address?.link ?? '');
    if (reading !== this.picked) return;
    if (game === null) {
      this.fallBack();
    } else if (typeof game !== 'string') {
      this.take(game);
      if (source === LINK) this.startLinked(game);
    } else if (isDraft(source) || isReceived(source)) {
      // It stays picked, so that it can be mended or removed.
      this.picked = { source, status: 'failed', reason: game };
    } else {
      // A broken link leaves a built-in game picked, so that the title screen still works.
      this.fallBack();
      this.notice = game;
    }
    this.onChange();
    if (game !== null && typeof game !== 'string') reading.then?.();
  }

  /** `?level=` counts the levels of a linked pack. A lone maze has none to pick from. */
  private startLinked({ source, pack }: OpenedGame): void {
    const { query = '' } = this.address ?? {};
    const asked = choiceFromUrl(query, this.packs, loneLevel(pack) ? undefined : pack);
    this.linked = source;
    this.notice = [...asked.complaints, this.notice].join(' ').trim();
    if (!loneLevel(pack)) this.choice = { ...this.choice, startLevel: asked.choice.startLevel };
  }
}

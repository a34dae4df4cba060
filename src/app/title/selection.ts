import type { Pack } from '../../engine/pack';
import type { RuleSet } from '../../engine/rule-set';
import { loneLevel } from '../../formats/pack-of-one';
import { rulesFor } from '../../rules/rule-sets';
import type { Site } from '../../formats/site';
import { myLevels } from '../../storage/my-levels';
import { type Choice, choiceFromUrl, isOwnGame, ownChoice, siteChoice } from '../choice';
import { DAILY, isBuiltIn, isDraft, isReceived, LINK, OWN, SITE } from '../sources';

/** What the page's address says to the title screen. Either may be ''. */
export interface TitleAddress {
  /** `?pack=ID&rules=ID&level=ID&seed=N&daily`. */
  readonly query: string;
  /** A `#map=` or `#pack=` link. */
  readonly link: string;
}

/** A game that isn't built in, once it has been read. */
export interface OpenedGame {
  readonly source: string;
  readonly pack: Pack;
  /** Something that the player should know, though the game can be played. */
  readonly notice?: string;
}

/** Gives the game, or the reason why there is none. */
export type ReadGame = (source: string, link: string) => Promise<OpenedGame | string>;

/** What the list of mazes shows. Until it is chosen, `choice` is still the game before. */
type Picked = { readonly source: string } & (
  | { readonly status: 'unread' | 'chosen' }
  | { readonly status: 'reading'; then?: () => void }
  | { readonly status: 'failed'; readonly reason: string }
);

/** The game that the title screen has picked. It follows the address, the pickers and the editor. */
export class Selection {
  choice: Choice;
  picked: Picked;
  notice = '';
  /** The last received game that was picked. It can be played even if the collection lacks it. */
  received?: OpenedGame;
  private address: TitleAddress = { query: '', link: '' };
  /** The source of the game in the address's link. */
  private linked = LINK;
  /** What to go back to when a game can't be had. */
  private builtIn: Choice;
  /** The rule set that the player or the address asked for. A game that names none plays under it. */
  private askedRules?: RuleSet;

  constructor(
    private readonly packs: Site['packs'],
    private readonly readGame: ReadGame,
    private readonly onChange: () => void,
  ) {
    this.choice = this.builtIn = choiceFromUrl('', packs).choice;
    this.picked = { source: this.choice.source ?? OWN, status: 'chosen' };
  }

  /** Whether the game that is picked is the one in the address's link. */
  get isLinked(): boolean {
    return this.address.link !== '' && [LINK, this.linked].includes(this.picked.source);
  }

  /** Takes up whatever has changed in the address since it was last seen. */
  follow(address: TitleAddress): void {
    const { address: before, isLinked, picked } = this;
    this.address = address;
    if (address.query !== before.query) {
      const { choice, rules, isDaily, complaints } = choiceFromUrl(address.query, this.packs);
      this.askedRules = rules;
      this.choose({ ...choice, practice: false });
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
    this.address = { ...this.address, link: '' };
  }

  /** Picks a game that isn't built in, to be read at the next `refresh`. */
  select(source: string): void {
    this.picked = { source, status: 'unread' };
  }

  /** Goes back to the last built-in game. */
  fallBack(): void {
    this.choose({ ...this.builtIn, practice: this.choice.practice });
  }

  /** A draft is read afresh, since another tab may have changed or deleted it. */
  refresh(): void {
    const { source, status } = this.picked;
    if (isDraft(source) && !(source in myLevels.get())) this.fallBack();
    else if (isDraft(source) || status === 'unread') return void this.read(source);
    this.onChange();
  }

  pickGame(source: string): void {
    this.notice = '';
    if (!isBuiltIn(source)) return void this.read(source);
    if (source === OWN) {
      this.choose(ownChoice(this.choice.rules, this.packs));
    } else {
      this.askedRules = undefined;
      this.choose(siteChoice(source.slice(SITE.length), this.packs));
    }
    this.onChange();
  }

  /** From one rule set's own mazes, this leads to the other's. Any other game stays. */
  pickRules(rules: RuleSet): void {
    this.askedRules = rules;
    const isOwn = isBuiltIn(this.picked.source) && isOwnGame(this.choice);
    if (isOwn) this.choose(ownChoice(rules, this.packs));
    this.change({ rules, startLevel: 1 });
  }

  /** Changes how the game that is picked is played. */
  change(change: Partial<Choice>): void {
    this.choice = { ...this.choice, ...change };
    this.notice = '';
    this.onChange();
  }

  /** Makes a game the choice. It brings its rule set, but only once, so that the player can pick another. */
  take(game: OpenedGame): void {
    const { source, pack, notice } = game;
    const { choice } = this;
    const isSame = source === choice.source && pack.rules === choice.pack?.rules;
    const rules = isSame ? choice.rules : rulesFor(pack, this.askedRules);
    const startLevel = isSame && choice.startLevel <= pack.levels.length ? choice.startLevel : 1;
    if (isReceived(source)) this.received = { source, pack };
    if (notice) this.notice = notice;
    this.choose({ rules, pack, source, startLevel });
  }

  private choose(game: Choice): void {
    const { source = OWN } = game;
    this.picked = { source, status: 'chosen' };
    this.choice = { ...this.choice, ...game };
    if (isBuiltIn(source)) this.builtIn = this.choice;
  }

  private async read(source: string): Promise<void> {
    const reading: Picked = (this.picked = { source, status: 'reading' });
    this.onChange();
    const { received, address } = this;
    const game = source === received?.source ? received : await this.readGame(source, address.link);
    if (reading !== this.picked) return;
    if (typeof game !== 'string') {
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
    if (typeof game !== 'string') reading.then?.();
  }

  /** `?level=` counts the levels of a linked pack. A lone maze has none to pick from. */
  private startLinked({ source, pack }: OpenedGame): void {
    const asked = choiceFromUrl(this.address.query, this.packs, loneLevel(pack) ? undefined : pack);
    this.linked = source;
    this.notice = [...asked.complaints, this.notice].join(' ').trim();
    if (!loneLevel(pack)) this.choice = { ...this.choice, startLevel: asked.choice.startLevel };
  }
}

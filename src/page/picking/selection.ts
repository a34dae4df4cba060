import { clone, isEqual, noop } from 'lodash-es';
import type { Pack } from '../../engine/pack';
import { findRuleSet } from '../../rules/rule-sets';
import { site } from '../../site';
import { collect } from '../storage/collection';
import { lastChoice } from '../storage/last-choice';
import { type Choice, choiceOf } from './choice';
import { dropGame, GameAddress, nameDay } from './game-address';
import { builtInGame, receivedId } from './read-game';
import { type Source, sourceStoredAs, storedSource } from './source';

export interface SelectionActions {
  /** Gives the pack, or the reason why it can't be played, or null if it is gone or was cancelled. */
  read(source: Source): Promise<Pack | string | null>;
  /** The player has picked a game, so the address must be changed to stop naming another. */
  onPick(change: (url: URL) => void): void;
}

/** The game that Play starts. It follows the address, the gallery, the editor and the last visit. */
export class Selection {
  source!: Source;
  /** Until the source has been read, and if it can't be, this is still the game before. */
  choice!: Choice;
  /** Why the source's game can't be played, or ''. */
  failure = '';
  /** Something that the player should know, though the game can be played. */
  notice = '';
  /** The last received game that was picked. It can be played even if the collection lacks it. */
  received?: { readonly id: string; readonly pack: Pack };
  /** Redraws whichever scene shows the selection. */
  onChange = noop;
  /** The address that was last followed. */
  private url?: URL;
  /** A seed in the address holds for every game that is picked after it. */
  private seed?: number;
  /** What to go back to when a game can't be had. */
  private builtIn!: { readonly source: Source; readonly choice: Choice };
  /** Set while the source waits to be read. It says how its game is to be played. */
  private adjust?: (game: Choice) => Choice;
  /** The reading that is under way. The result of any earlier one is dropped. */
  private reading?: Promise<unknown>;
  private afterReading: (() => void)[] = [];

  constructor(private actions: SelectionActions) {}

  get isReady(): boolean {
    return !this.adjust && !this.failure;
  }

  /** Takes up what an address says, if that has changed since it was last seen. */
  follow(url: URL): void {
    const address = new GameAddress(url, site.packs);
    const before = this.url && new GameAddress(this.url, site.packs);
    if (address.text === before?.text) return;
    this.url = url;
    this.seed = address.seed;
    if (!before || address.text) this.builtIn = builtInAt(url);
    this.fallBack();
    if (!address.text) return before ? undefined : this.recall();
    this.want(address.source, (game) => {
      const choice = address.applyTo(game);
      this.notice = [...address.complaints, this.notice].join(' ').trim();
      return choice;
    });
  }

  /** Picks a game for the player, under its own rules. It is read at the next `refresh`. */
  pick(source: Source): void {
    // A draft that is picked again keeps the rules that the player gave it.
    if (source.kind !== 'draft' || !isEqual(source, this.source) || this.failure) this.want(source);
    this.notice = '';
    this.leaveAddress();
  }

  /** Picks a game that has come as a file, and adds it to the collection. */
  pickReceived(pack: Pack): void {
    this.pick({ kind: 'received', id: receivedId(pack) });
    this.receive(pack);
  }

  /** Keeps the game that is picked, and stops the address from naming it, unless it is a day's by its date. */
  leaveAddress(): void {
    const date = this.source.kind === 'daily' && this.source.date;
    const change = date ? (url: URL): void => nameDay(url, date) : dropGame;
    this.url &&= new URL(this.url);
    if (this.url) change(this.url);
    this.actions.onPick(change);
  }

  /** Changes how the game that is picked is played. */
  change(change: Partial<Choice>): void {
    this.choice = { ...this.choice, ...change };
    this.notice = '';
  }

  /** Goes back to the last built-in game. */
  fallBack(): void {
    this.want(this.builtIn.source);
    this.take(this.builtIn.choice);
  }

  /** Reads the source if it waits. A draft or the daily maze may have changed, so it is read again. */
  refresh(): void {
    const { source, choice } = this;
    if (!this.adjust && source.kind === 'draft') {
      this.want(source, (game) => keepingSettings(choice, game));
    } else if (!this.adjust && source.kind === 'daily') {
      this.want(source, (game) =>
        game.pack.levels[0].name === choice.pack.levels[0].name ? choice : game,
      );
    }
    if (this.adjust) void this.read();
    this.onChange();
  }

  /** Calls back once the game can be played, unless another is picked or the scene is left first. */
  whenReady(then: () => void): void {
    if (this.adjust) this.afterReading.push(then);
    else if (this.isReady) then();
  }

  /** Call it when the scene that shows the selection is left. The next one resumes any reading. */
  setAside(): void {
    this.notice = '';
    this.reading = undefined;
    this.afterReading = [];
    this.onChange = noop;
  }

  /** Makes the next visit open on this game. */
  remember(): void {
    lastChoice.update(() => ({ source: storedSource(this.source), rules: this.choice.rules.id }));
  }

  /** A selection to leaf through games with, which leaves this one and the address as they are. */
  copy(): Selection {
    const copy = clone(this);
    copy.actions = { ...this.actions, onPick: noop };
    copy.setAside();
    return copy;
  }

  private recall(): void {
    const last = lastChoice.get();
    const rules = last && findRuleSet(last.rules);
    const source = rules && sourceStoredAs(last.source, rules, site.packs);
    if (source) this.want(source, (game) => (game.day ? game : { ...game, rules }));
  }

  private want(source: Source, adjust?: (game: Choice) => Choice): void {
    if (source !== this.source) this.afterReading = [];
    this.source = source;
    this.failure = '';
    this.reading = undefined;
    this.adjust = adjust ?? ((game) => ({ seed: this.seed, ...game }));
  }

  private async read(): Promise<void> {
    const { source, received } = this;
    const isAtHand = source.kind === 'received' && source.id === received?.id;
    const atHand = isAtHand ? choiceOf(received.pack) : builtInGame(source);
    if (atHand) return this.take(atHand);

    const reading = (this.reading = this.actions.read(source));
    const result = await reading;
    if (reading !== this.reading) return;
    if (result === null) {
      this.fallBack();
    } else if (typeof result !== 'string') {
      if (source.kind === 'link') this.receive(result);
      this.take(choiceOf(result));
    } else if (source.kind === 'link') {
      // A broken link leaves a built-in game picked, so that the title screen still works.
      this.fallBack();
      this.notice = result;
    } else {
      // A stored game stays picked, so that it can be mended or removed.
      this.adjust = undefined;
      this.afterReading = [];
      this.failure = result;
    }
    this.onChange();
  }

  private receive(pack: Pack): void {
    const id = receivedId(pack);
    this.source = { kind: 'received', id };
    this.received = { id, pack };
    this.notice = collect(id, pack);
  }

  private take(game: Choice): void {
    const { source } = this;
    this.choice = this.adjust?.(game) ?? game;
    this.adjust = undefined;
    if (source.kind === 'own' || source.kind === 'site') {
      this.builtIn = { source, choice: this.choice };
    }
    if (source.kind === 'received') this.received = { id: source.id, pack: game.pack };
    const waiting = this.afterReading.splice(0);
    if (waiting.length > 0) this.onChange();
    for (const then of waiting) then();
  }
}

/** The built-in game that an address asks for, leaving aside any link in it. */
function builtInAt(url: URL): { source: Source; choice: Choice } {
  const address = new GameAddress(url, site.packs);
  const source = address.builtIn;
  return { source, choice: address.applyTo(builtInGame(source) as Choice, source) };
}

/** A draft that is read again keeps the player's settings, unless it now asks for other rules. */
function keepingSettings(before: Choice, game: Choice): Choice {
  if (game.pack.rules !== before.pack.rules) return { ...game, seed: before.seed };
  const startLevel = Math.min(before.startLevel, game.pack.levels.length);
  return { ...before, pack: game.pack, startLevel };
}

import { array, type InferOutput, nullable, number, object, string } from 'valibot';
import { digest } from '../../../engine/digest';
import { toTicks } from '../../../engine/units';
import { storageKey } from '../../storage/storage-key';
import { Stored } from '../../storage/stored';
import { Receipt, REFUSALS } from '../../../server/protocol/api';
import type { Account } from '../account/account';
import { CALL_MS, CallFailed, type Client } from '../client';

/** A game that would pass either limit is not stored, and waits only while its page is open. */
export const MOST_KEPT = { games: 20, characters: 1_000_000 };
const FIRST_WAIT = toTicks(5);
const LONGEST_WAIT = toTicks(60);
/** The statuses that are about the game itself, so that sending it again would change nothing. */
const FINAL: readonly number[] = [409, 413, 422];

const ACCOUNT_DELETED = 'The account that played it was deleted.';
/** This many outcomes cover a full outbox, and the games that other tabs' end screens still show. */
const MOST_OUTCOMES = 100;

const waitingGame = object({ server: string(), name: string(), score: number(), replay: string() });
export type WaitingGame = InferOutput<typeof waitingGame>;

/** `refusal` is null for a game that the server has saved. */
export interface Outcome {
  readonly game: WaitingGame;
  readonly refusal: string | null;
}

/**
 * Finished games on their way to the server. Each is stored before it is sent, and removed only
 * when the server answers. If an answer is lost, the next try is answered with `already-yours`.
 */
export class Outbox {
  /** What became of the games that this page has sent or discarded. */
  readonly outcomes: Outcome[] = [];
  /** Why the last try left games waiting. */
  holdUp: string | null = null;
  onChange?: () => void;
  private readonly kept = new Stored({ name: 'outbox', schema: array(waitingGame), fallback: [] });
  /** What became of the latest games of any tab, each known by its `idOf`. */
  private readonly sharedOutcomes = new Stored({
    name: 'outcomes',
    schema: array(object({ game: string(), refusal: nullable(string()) })),
    fallback: [],
  });
  private overflow: WaitingGame[] = [];
  private sending: Promise<unknown> = Promise.resolve();
  private wait = FIRST_WAIT;
  private ticksLeft = FIRST_WAIT;

  constructor(
    private readonly client: Client,
    private readonly account: Account,
  ) {
    this.kept.watch(() => this.onChange?.());
  }

  add(name: string, score: number, replay: string): WaitingGame {
    const game = { server: this.client.server, name, score, replay };
    if (this.holds(game)) return game;
    const games = [...this.kept.get(), game];
    const fits =
      games.length <= MOST_KEPT.games && JSON.stringify(games).length <= MOST_KEPT.characters;
    if (fits) this.kept.update(() => games);
    else this.overflow.push(game);
    return game;
  }

  waitingFor(name: string | undefined): WaitingGame[] {
    return [...this.kept.get(), ...this.overflow].filter(
      (game) => game.server === this.client.server && game.name === name,
    );
  }

  holds(game: WaitingGame): boolean {
    return this.waitingFor(game.name).some((other) => isSame(game, other));
  }

  /** Whether a waiting game would still be here after a reload. */
  isKept(game: WaitingGame): boolean {
    return this.kept.isSaved && this.kept.get().some((other) => isSame(game, other));
  }

  /** What became of a game that no longer waits, whichever tab found out. */
  outcomeOf(game: WaitingGame): Outcome | undefined {
    const id = idOf(game);
    const outcome = this.sharedOutcomes.get().findLast((other) => other.game === id);
    return outcome && { game, refusal: outcome.refusal };
  }

  /** Drops the games of a deleted account, so that they aren't sent for the name's next owner. */
  discard(name: string): void {
    for (const game of this.waitingFor(name)) this.settle(game, ACCOUNT_DELETED);
    this.onChange?.();
  }

  /** Tries again now and then, on the game's clock. */
  advance(ticks: number): void {
    this.ticksLeft -= ticks;
    if (this.ticksLeft <= 0) void this.send();
  }

  /** Tries again because the player asked, and clears the last failure so that the try shows. */
  retry(): void {
    this.holdUp = null;
    this.onChange?.();
    void this.send();
  }

  /** Sends the signed-in player's games, oldest first. */
  async send(): Promise<void> {
    this.ticksLeft = Infinity;
    const inTurn = (): Promise<void> => this.sendInTurn();
    await (this.sending = this.sending.then(inTurn, inTurn));
  }

  /**
   * A lock makes tabs send one at a time. Plain HTTP and blocked site data offer no lock, and a hung
   * tab may keep it. This tab then sends anyway, and the server saves a game only once.
   */
  private async sendInTurn(): Promise<void> {
    let sending: Promise<void> | undefined;
    try {
      const options = { signal: AbortSignal.timeout(CALL_MS) };
      await navigator.locks.request(
        storageKey('outbox'),
        options,
        () => (sending = this.sendAll()),
      );
    } catch {
      await (sending ?? this.sendAll());
    }
  }

  private async sendAll(): Promise<void> {
    const name = this.account.session?.name;
    const games = this.waitingFor(name);
    let failure: CallFailed | null = null;
    for (const game of games) {
      if (this.account.session?.name !== name) break;
      const failed = await this.sendOne(game);
      failure = failed ?? failure;
      // One game that the server trips over mustn't hold up the rest.
      if (failed && failed.code !== 'server-fault') break;
    }
    const wasHeldUp = this.holdUp !== null;
    this.holdUp = failure?.message ?? null;
    this.wait = failure && wasHeldUp ? Math.min(this.wait * 2, LONGEST_WAIT) : FIRST_WAIT;
    this.ticksLeft = this.wait;
    if (games.length > 0) this.onChange?.();
  }

  /** Sends one game. Returns the failure if the game has to go on waiting, and otherwise null. */
  private async sendOne(game: WaitingGame): Promise<CallFailed | null> {
    let refusal: string | null = null;
    try {
      await this.account.signed((token) =>
        this.client.json(Receipt, 'scores', { method: 'POST', token, body: game.replay }),
      );
    } catch (error) {
      if (!(error instanceof CallFailed)) throw error;
      if (error.code === 'no-answer' || !FINAL.includes(REFUSALS[error.code])) return error;
      if (error.code !== 'already-yours') refusal = error.message;
    }
    this.settle(game, refusal);
    return null;
  }

  /** Stores the outcome before removing the game, so that another tab can tell why it went. */
  private settle(game: WaitingGame, refusal: string | null): void {
    this.outcomes.push({ game, refusal });
    this.sharedOutcomes.update((all) =>
      [...all, { game: idOf(game), refusal }].slice(-MOST_OUTCOMES),
    );
    const without = (games: WaitingGame[]): WaitingGame[] =>
      games.filter((other) => !isSame(game, other));
    this.kept.update(without);
    this.overflow = without(this.overflow);
  }
}

function idOf({ server, name, replay }: WaitingGame): string {
  return digest([server, name, replay]);
}

function isSame(a: WaitingGame, b: WaitingGame): boolean {
  return a.server === b.server && a.name === b.name && a.replay === b.replay;
}

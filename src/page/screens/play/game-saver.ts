import { MAX_INPUTS } from '../../../formats/replay/faults';
import { type LiveGame, randomSeed } from '../../../play/live-game';
import { dropSavedGame, type Opening, saveGame, wasContinued } from '../../storage/saved-games';
import { holdGame, releaseGame } from './game-locks';
import { progressOf } from './saved-game';
import type { ScoreKeeper } from './score-keeper';

/** Stores one solo game as it goes, so that it can be continued after the page has gone. */
export class GameSaver {
  private readonly id = [randomSeed(), randomSeed()].map((part) => part.toString(36)).join('-');
  /** The game has outgrown the room that there is for it. */
  isTooLarge = false;

  constructor(
    private readonly live: LiveGame,
    private readonly keeper: ScoreKeeper,
    private readonly opening: Opening,
  ) {}

  /** The game has been continued in another place, so this copy must not play or store any more. */
  get hasMoved(): boolean {
    return wasContinued(this.id);
  }

  /** Keeps other tabs from offering to continue the game. */
  hold(): void {
    holdGame(this.id);
  }

  /** `continues` is the id of the save that this game takes the place of. */
  save(continues?: string): void {
    const { id, live, keeper, opening } = this;
    const { game, recording } = live;
    if (game.isOver) return this.drop();
    // There is nothing to continue until play has begun.
    if (game.state.tick < 0 || this.isTooLarge) return;
    this.hold();
    const progress = progressOf(game, recording);
    const saved = { id, savedAt: Date.now(), opening, ...progress, earned: keeper.earned };
    this.isTooLarge = !saveGame(saved, continues) || recording.inputs.length > MAX_INPUTS;
    if (this.isTooLarge) this.drop();
  }

  drop(): void {
    dropSavedGame(this.id);
    releaseGame();
  }
}

// The two ways to play again: from the maze that was reached, and from where the player began.
import type { Game } from '../../../engine/game';
import { toTicks } from '../../../engine/units';
import { isTextField } from '../../../play/dom';
import type { KeyBindings } from '../../../play/input/bindings';
import { hasModifier } from '../../../play/input/keyboard';
import { settings } from '../../storage/settings';
import type { PlayMode } from './mode';
import type { PlayScene } from './play-scene';

/** How long a retry's ready pause lasts, at any Speed. */
const RETRY_READY_SECONDS = 1;

/** What an end screen may offer. The two never do the same. */
export interface WaysToPlayAgain {
  /** Starts a game at the maze that was lost. It is missing after a win, and where `restart` does that. */
  readonly retry?: () => void;
  /** Starts the game from where the player began it, before any retry. */
  readonly restart: () => void;
}

/** Says how one game may be played again, and starts the new game with `replace`. */
export class PlayAgain {
  constructor(
    private readonly game: Game,
    private readonly mode: PlayMode,
    private readonly isMatch: boolean,
    private readonly replace: (mode: PlayMode, isRetry: boolean) => void,
  ) {}

  /** A match between players is only played whole, and a rival is only raced from the start. */
  get canRetry(): boolean {
    if (this.isMatch || this.game.state.phase === 'won') return false;
    return !this.mode.rival || this.isAtFirstMaze;
  }

  get firstLevel(): number {
    return firstLevelOf(this.mode);
  }

  /** Here, retrying and restarting are the same thing. */
  get isAtFirstMaze(): boolean {
    return this.game.state.level === this.firstLevel;
  }

  get ways(): WaysToPlayAgain {
    return {
      retry: this.canRetry && !this.isAtFirstMaze ? () => this.retry() : undefined,
      restart: () => this.restart(),
    };
  }

  /** Starts a game at the maze that was reached. */
  retry(): void {
    this.replace(startingAt(this.mode, this.game.state.level), true);
  }

  /** Starts the game from where the player began it, before any retry. */
  restart(): void {
    this.replace(startingAt(this.mode, this.firstLevel), this.canRetry && this.isAtFirstMaze);
  }

  retryOrRestart(): void {
    if (this.canRetry) this.retry();
    else this.restart();
  }
}

/** Skips a retry's message and the start of its ready pause. Those ticks still run, as in a replay. */
export function shortenOpening(scene: PlayScene): void {
  const { live } = scene;
  const left = toTicks(RETRY_READY_SECONDS * settings.get().speed);
  live.readLevel = live.game.state.level;
  while (live.game.state.hold > left) scene.skipTick([]);
}

/** The level that Restart goes back to. */
export function firstLevelOf({ choice, firstLevel }: PlayMode): number {
  return firstLevel ?? choice.startLevel;
}

/** The same kind of game, from another level. */
function startingAt(mode: PlayMode, startLevel: number): PlayMode {
  return { ...mode, choice: { ...mode.choice, startLevel }, firstLevel: firstLevelOf(mode) };
}

/** It listens on the window, so an end screen that asks for initials takes the letter first. */
export function listenForRetry(keys: KeyBindings, retry: () => void, signal: AbortSignal): void {
  const keyDown = (event: KeyboardEvent): void => {
    if (event.repeat || hasModifier(event) || isTextField(event.target)) return;
    // Space may be the key for this, but on a button it presses that button.
    if (event.key === ' ' && event.target instanceof HTMLButtonElement) return;
    if (keys.actionOf(event) !== 'retry') return;
    event.preventDefault();
    retry();
  };
  window.addEventListener('keydown', keyDown, { signal });
}

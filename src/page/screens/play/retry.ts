// The two ways to play again: from the maze that was reached, and from where the player began.
import { isTextField } from '../../../play/dom';
import type { KeyBindings } from '../../../play/input/bindings';
import { hasModifier } from '../../../play/input/keyboard';
import type { PlayMode } from './mode';

/** What an end screen may offer. The two never do the same. */
export interface WaysToPlayAgain {
  /** Starts a game at the maze that was lost. It is missing after a win, and where `restart` does that. */
  readonly retry?: () => void;
  /** Starts the game from where the player began it, before any retry. */
  readonly restart: () => void;
}

/** The level that Restart goes back to. */
export function firstLevelOf({ choice, firstLevel }: PlayMode): number {
  return firstLevel ?? choice.startLevel;
}

/** The same kind of game, from another level. */
export function startingAt(mode: PlayMode, startLevel: number): PlayMode {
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

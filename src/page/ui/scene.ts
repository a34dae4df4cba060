import type { Medal } from '../../engine/medals';
import type { Direction } from '../../maze/direction';
import type { Driver, MountedGame } from '../../play/mount';
import type { Screens } from './screens';

/**
 * What the site is doing: showing the title, playing a game, editing. One scene runs at a time, and
 * drives the mounted game. It gets directions only while no screen is open. In a scene that has no
 * `command`, Escape goes back.
 */
export interface Scene extends Partial<Driver> {
  /** Called each time that it is shown, by Back and Forward too. The signal aborts when it is left. */
  enter(signal: AbortSignal): void;
  leave?(): void;
  /** A link has arrived. A scene that has something to lose calls back with the player's answer. */
  askToLeave?(leave: () => void, stay: () => void): void;
  /** Moves the focus on a screen that isn't a plain list. False leaves the press to `Screens`. */
  navigate?(direction: Direction): boolean;
  /** The medals that have been kept for the maze that was just cleared. Its card shows no others. */
  medalsGiven?(): readonly Medal[] | undefined;
  /** Tells the player of something that went wrong, wherever the scene has room for it. */
  showError?(message: string): void;
}

/** What every scene is given: the mounted game, the screens that lie over it, and the way back. */
export interface Display {
  readonly mounted: MountedGame;
  readonly screens: Screens;
  /** Returns to the scene before. */
  readonly back: () => void;
}

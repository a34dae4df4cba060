// What a page can see of <grid-chomp>. These are the types of 'gridchomp/element'.
import type { Report } from '../engine/report';
import type { DirectionName } from '../maze/direction';
import type { Bot, GhostTarget } from './library/library-game';

/** The element `<grid-chomp>`. */
export interface GridChompElement extends HTMLElement {
  /** Steers the eater in place of the player. It is asked once a step. */
  get bot(): Bot | null;
  set bot(bot: Bot | null | undefined);
  /** Aims the hunting ghosts, in place of their personalities. */
  get ghostTarget(): GhostTarget | null;
  set ghostTarget(ghostTarget: GhostTarget | null | undefined);
  /** Starts a game or resumes the paused one, as soon as it has loaded. It takes no focus, and needs none. */
  start(): void;
  pause(): void;
  /** Presses a direction. While no game is running, the last press waits for one. */
  steer(direction: DirectionName): void;
  /** How the game on the board stands. It is null while the game is loading or has a mistake. */
  report(): Report | null;
}

/** How a `<grid-chomp>`'s game stands when it sends an event. */
export interface GridChompDetail {
  score: number;
  level: number;
  /** Includes the life in play. */
  lives: number;
}

declare global {
  interface HTMLElementTagNameMap {
    'grid-chomp': GridChompElement;
  }

  interface GlobalEventHandlersEventMap {
    'gridchomp-start': CustomEvent<GridChompDetail>;
    'gridchomp-score': CustomEvent<GridChompDetail>;
    'gridchomp-level': CustomEvent<GridChompDetail>;
    'gridchomp-end': CustomEvent<GridChompDetail & { won: boolean }>;
  }
}

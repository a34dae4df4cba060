import type { TemplateResult } from 'lit-html';
import type { Device } from '../../../play/input/controls';
import type { LiveGame } from '../../../play/live-game';
import type { TickHooks } from '../../../play/paced-game';
import type { Display } from '../../ui/scene';
import type { Choice } from '../../picking/choice';
import type { Challenge } from '../challenge/challenge';

/** How one kind of game differs from the others: solo, practice, playtest, a challenge or several players. */
export interface PlayMode {
  readonly choice: Choice;
  /** The level at which the player began, if a retry has since changed the choice's. */
  readonly firstLevel?: number;
  /** The label of the end screen's way out. */
  readonly exitLabel: string;
  /** The label of a button that leaves at any time. Escape then leaves too, instead of pausing. */
  readonly quickExit?: string;
  /** No score or medal is stored, as in a playtest. */
  readonly keepsNothing?: boolean;
  readonly isPractice?: boolean;
  /** The game that this one sets out to beat. */
  readonly rival?: Challenge;
  /** Makes the mode's own tools for one game. */
  readonly addOn?: (live: LiveGame, display: Display) => AddOn;
}

/** What practice, a challenge and several players add to a game. */
export interface AddOn extends TickHooks {
  /** Adds its controls and layers, until the signal aborts. */
  attach?(signal: AbortSignal): void;
  /** Called before the game advances by so many ticks. Returns a factor on its speed. */
  beforeAdvance?(ticks: number): number;
  /** The seat that a device steers, or -1. Without this, they all steer Pacman. */
  seatOf?(device: Device): number;
  results?(): Results;
}

/** What the end screen of a game for several players shows, in place of the rankings. */
export interface Results {
  readonly heading: string;
  readonly details: TemplateResult;
}

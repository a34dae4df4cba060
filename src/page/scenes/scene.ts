import type { Direction } from '../../maze/direction';
import type { Command, Device } from '../input/controls';

/** What the page is doing: showing the title, playing a game. One scene runs at a time. */
export interface Scene {
  enter(): void;
  leave?(): void;
  /** Real time has moved on by this many ticks. */
  advance?(ticks: number): void;
  /** Directions reach a scene only while no screen is open. */
  steer?(direction: Direction, device: Device): void;
  command?(command: Command): void;
  /** The player has looked away: the tab or window lost focus, or the machine slept. */
  interrupt?(reason: string): void;
}

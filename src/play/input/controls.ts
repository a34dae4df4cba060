import { type Direction, DOWN, LEFT, RIGHT, UP } from '../../maze/direction';

/** Where a press came from. Gamepads count from 0. */
export type Device = 'arrows' | 'wasd' | 'ijkl' | 'touch' | `gamepad-${number}`;

/** `start` is a gamepad's Start button: it starts a game, or pauses one. */
export type Command = 'confirm' | 'back' | 'start' | 'pause' | 'mute';

/** Whether a command pauses a running game, and resumes a paused one. */
export function togglesPause(command: Command): boolean {
  return command === 'pause' || command === 'back' || command === 'start';
}

/** What keys, touches and gamepads are all turned into. */
export interface Controls {
  steer(direction: Direction, device: Device): void;
  command(command: Command): void;
  /** Whether a command's key is to be left to the browser and the page. */
  ignores?(command: Command): boolean;
}

/** The direction that a swipe, a thumb or a stick leans most. */
export function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? RIGHT : LEFT;
  return dy > 0 ? DOWN : UP;
}

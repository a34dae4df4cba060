import { type Direction, DIRECTIONS } from '../../maze/direction';
import { type Command, type Controls, directionOf } from './controls';

// Button numbers of the standard gamepad layout.
const STEERING_BUTTONS = [12, 14, 13, 15];
const COMMAND_BUTTONS: readonly (readonly [number, Command])[] = [
  [0, 'confirm'],
  [1, 'back'],
  [3, 'mute'],
  [8, 'mute'],
  [9, 'start'],
];
/** On a pad of unknown layout, only these can be trusted to be two of its main buttons. */
const SURE_BUTTONS = 2;
const STICK_THRESHOLD = 0.5;
/** With no gamepad about, looking for one on every tick would be wasted work. */
const POLLS_BETWEEN_SEARCHES = 15;

type Press = Direction | Command;

/** Gamepads send no events for their buttons, so the clock polls them. */
export class Gamepads {
  private readonly held = new Map<number, Press[]>();
  private pollsToSkip = 0;
  private isPressingAgain = false;

  /** `onAnyPress` is told first of each new press that steers or confirms. */
  constructor(
    private readonly controls: Controls,
    private readonly onAnyPress: () => void,
    signal: AbortSignal,
  ) {
    window.addEventListener('gamepadconnected', () => (this.pollsToSkip = 0), { signal });
  }

  poll(): void {
    if (this.pollsToSkip-- > 0) return;
    const pads = connectedPads();
    this.pollsToSkip = pads.length > 0 ? 0 : POLLS_BETWEEN_SEARCHES;
    const { isPressingAgain } = this;
    this.isPressingAgain = false;
    for (const pad of pads) {
      const before = this.held.get(pad.index) ?? [];
      const now = pressesOn(pad);
      this.held.set(pad.index, now);
      for (const press of now) {
        const isNew = !before.includes(press);
        if (isNew && (press === 'confirm' || !isCommand(press))) this.onAnyPress();
        if (isNew || (isPressingAgain && !isCommand(press))) this.send(press, pad);
      }
    }
  }

  /** Makes the next poll send the directions that are held once more. */
  pressAgain(): void {
    this.isPressingAgain = true;
  }

  private send(press: Press, pad: Gamepad): void {
    if (isCommand(press)) this.controls.command(press);
    else this.controls.steer(press, `gamepad-${pad.index}`);
  }
}

function isCommand(press: Press): press is Command {
  return typeof press === 'string';
}

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The API is missing on plain HTTP, and forbidden in some frames.
    return [];
  }
}

/** `button` is a number of the standard layout. A browser gives no mapping for a pad it doesn't know. */
export function isDown({ mapping, buttons }: Gamepad, button: number): boolean {
  return (mapping !== '' || button < SURE_BUTTONS) && buttons[button]?.pressed;
}

function pressesOn(pad: Gamepad): Press[] {
  const [x = 0, y = 0] = pad.axes;
  return [
    ...DIRECTIONS.filter((direction) => isDown(pad, STEERING_BUTTONS[direction])),
    ...(Math.hypot(x, y) > STICK_THRESHOLD ? [directionOf(x, y)] : []),
    ...COMMAND_BUTTONS.filter(([button]) => isDown(pad, button)).map(([, command]) => command),
  ];
}

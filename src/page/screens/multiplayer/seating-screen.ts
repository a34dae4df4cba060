import { html, type TemplateResult } from 'lit-html';
import { PACMAN_SEAT } from '../../../engine/events';
import type { Game } from '../../../engine/game';
import type { Device } from '../../../play/input/controls';
import { type MazeChoice, mazePicker } from '../../ui/maze-choice';
import { picker, type PickerOption } from '../../ui/picker';
import { portraitOf } from '../../ui/portraits';
import type { Seats } from './multiplayer';

export interface SeatingModel {
  readonly seats: Seats;
  readonly devices: readonly PickerOption<Device>[];
  readonly mazes: readonly MazeChoice[];
  readonly maze: MazeChoice;
  /** Why the picked maze can't be played, or ''. */
  readonly refusal: string;
  /** A game on the picked maze, from which the seats take their portraits. */
  readonly preview: Game;
}

export interface SeatingScreenActions {
  sit(seat: number, device: Device | null): void;
  pickMaze(maze: MazeChoice): void;
  start(): void;
  back(): void;
}

export function seatingScreen(model: SeatingModel, actions: SeatingScreenActions): TemplateResult {
  const { seats, devices, preview, refusal } = model;
  // Each seat is offered the devices that no other seat has.
  const seatPicker = (device: Device | null, seat: number): TemplateResult =>
    picker<Device | ''>({
      id: `seat-${seat}`,
      label: html`${portraitOf(preview, seat)}
      ${seat === PACMAN_SEAT ? 'Eater' : preview.ghosts[seat - 1].role.id}`,
      options: [
        { value: '', label: 'Computer' },
        ...devices.filter(({ value }) => value === device || !seats.includes(value)),
      ],
      value: device ?? '',
      onPick: (picked) => actions.sit(seat, picked || null),
    });
  return html`
    <section id="seating" class="screen dialog compact" aria-labelledby="seating-heading">
      <h2 id="seating-heading">Take a seat</h2>
      <p class="hint">One eats and the others haunt. Press a button on a gamepad to add it.</p>
      <div id="seat-list" class="menu">${seats.map(seatPicker)}</div>
      <div class="menu">
        ${mazePicker('seating-maze', model.mazes, model.maze, actions.pickMaze)}
        <p id="seating-notice" class="complaint" role="alert">${refusal}</p>
        <button id="seating-start" class="primary" ?disabled=${!!refusal} @click=${actions.start}>
          Start <kbd>Enter</kbd>
        </button>
        <button id="seating-back" @click=${actions.back}>Back</button>
      </div>
    </section>
  `;
}

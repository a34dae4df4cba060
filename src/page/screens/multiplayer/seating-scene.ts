import { html, type TemplateResult } from 'lit-html';
import { difference } from 'lodash-es';
import { PACMAN_SEAT } from '../../../engine/events';
import { Game } from '../../../engine/game';
import { givenName } from '../../../engine/names';
import type { Command, Device } from '../../../play/input/controls';
import { connectedPads } from '../../../play/input/gamepads';
import { describeContest, ghostSeats, multiplayerSetup } from '../../../rules/multiplayer';
import { versus } from '../../../rules/versus';
import type { Choice } from '../../picking/choice';
import type { Scenes } from '../../scenes';
import { collection } from '../../storage/collection';
import { myLevels } from '../../storage/my-levels';
import { latestVersion, type MazeChoice, mazePicker } from '../../ui/maze-choice';
import { hint } from '../../ui/notes';
import { picker } from '../../ui/picker';
import { portraitOf } from '../../ui/portraits';
import type { Display, Scene } from '../../ui/scene';
import type { View } from '../../ui/screens';
import { describeSeats } from '../../ui/seat-notes';
import { checkedMaze, multiplayerMazes } from './mazes';
import { addPlayers, deviceName, isIjklFree, type Seats } from './multiplayer';

/** Gives each character a set of keys, a gamepad, or the computer. */
export class SeatingScene implements Scene {
  private mazes: readonly MazeChoice[] = [];
  private picked: MazeChoice = versus.levels[0];
  /** The picked maze as it is played, or the reason why it can't be. */
  private checked: MazeChoice = versus.levels[0];
  /** A game on the picked maze, from which the seats take their portraits. */
  private preview = new Game(multiplayerSetup(versus.levels[0], 0));
  /** A maze with fewer ghosts uses only the first of these. The rest are remembered for other mazes. */
  private seats: Seats = ['arrows', 'wasd', null, null, null];
  private pads: Device[] = [];

  constructor(
    private readonly display: Display,
    private readonly choice: Choice,
    private readonly scenes: Pick<Scenes, 'play'>,
  ) {}

  enter(signal: AbortSignal): void {
    for (const stored of [myLevels, collection]) stored.watch(() => this.listMazes(), signal);
    this.listMazes();
    this.seatNewPads();
    this.freeLostSeats();
    this.display.mounted.setPhase('seating');
    this.display.screens.show(this.view);
  }

  advance(): void {
    this.seatNewPads();
  }

  command(command: Command): void {
    if (this.seatNewPads()) return;
    if (command === 'back') this.display.back();
    const { seatsInUse: seats, checked } = this;
    if (command !== 'start' || 'refusal' in checked) return;
    this.scenes.play({
      choice: { ...multiplayerSetup(checked, 0), seed: this.choice.seed },
      exitLabel: 'Change seats',
      keepsNothing: true,
      addOn: (live, display) => addPlayers(seats, live, display),
    });
  }

  private readonly view: View = () => {
    const refusal = 'refusal' in this.checked ? this.checked.refusal : '';
    const start = (): void => this.command('start');
    return html`
      <section id="seating" class="screen dialog compact" aria-labelledby="seating-heading">
        <h2 id="seating-heading">Take a seat</h2>
        <div>
          <p class="mode-rule">${describeContest(this.preview)}</p>
          <p class="hint">Press a button on a gamepad to add it.</p>
        </div>
        <div id="seat-list" class="menu">
          ${this.seatsInUse.map((device, seat) => this.seatPicker(device, seat))}
          ${hint('seat-note', describeSeats(this.preview), 'status')}
        </div>
        <div class="menu">
          ${mazePicker('seating-maze', this.mazes, this.picked, (maze) => this.pickMaze(maze))}
          <p id="seating-notice" class="complaint" role="alert">${refusal}</p>
          <button id="seating-start" class="primary" ?disabled=${!!refusal} @click=${start}>
            Start <kbd>Enter</kbd>
          </button>
          <button id="seating-back" @click=${() => this.command('back')}>Back</button>
        </div>
      </section>
    `;
  };

  /** Each seat is offered the devices that no other seat has. */
  private seatPicker(device: Device | null, seat: number): TemplateResult {
    const { seatsInUse: seats, preview } = this;
    const { mounted, screens } = this.display;
    const offered = this.devices.filter((other) => other === device || !seats.includes(other));
    const ghost = seat === PACMAN_SEAT ? undefined : preview.ghosts[seat - 1].role;
    const name = givenName(ghost);
    const role = html`<bdi class=${name ? 'given-name' : ''}>${name ?? ghost?.id ?? 'Eater'}</bdi>`;
    return picker<Device | ''>({
      id: `seat-${seat}`,
      label: html`${portraitOf(preview, seat)} ${role}`,
      options: [
        { value: '', label: 'Computer' },
        ...offered.map((value) => ({ value, label: deviceName(value, mounted.keys) })),
      ],
      value: device ?? '',
      onPick: (picked) => {
        // The device may have been in a seat that this maze doesn't use.
        const others = this.seats.map((held) => (held === picked ? null : held));
        this.seats = others.with(seat, picked || null);
        screens.redraw();
      },
    });
  }

  private get seatsInUse(): Seats {
    return this.seats.slice(0, ghostSeats(this.preview) + 1);
  }

  private get devices(): Device[] {
    const { hasTouch, keys } = this.display.mounted;
    const touch: Device[] = hasTouch ? ['touch'] : [];
    const ijkl: Device[] = isIjklFree(keys) ? ['ijkl'] : [];
    return ['arrows', 'wasd', ...ijkl, ...touch, ...this.pads];
  }

  private pickMaze(maze: MazeChoice): void {
    const checked = (this.checked = checkedMaze((this.picked = maze)));
    this.preview = new Game(multiplayerSetup('refusal' in checked ? versus.levels[0] : checked, 0));
    this.display.mounted.view.draw(this.preview, { rate: 0 });
    this.display.screens.redraw();
  }

  /** The list is read afresh each time, since another tab may have made, edited or deleted a draft. */
  private listMazes(): void {
    this.mazes = multiplayerMazes(this.choice);
    this.pickMaze(latestVersion(this.picked, this.mazes) ?? this.mazes[0]);
  }

  /**
   * A gamepad that turns up takes the first empty seat. Returns whether one did turn up: browsers
   * reveal a pad at its first press, and that press must not also start the game or go back.
   */
  private seatNewPads(): boolean {
    const pads = connectedPads().map(({ index }): Device => `gamepad-${index}`);
    if (pads.join() === this.pads.join()) return false;
    const arrived = difference(pads, this.pads);
    this.pads = pads;
    for (const pad of arrived) {
      const free = this.seats.indexOf(null);
      if (free >= 0) this.seats = this.seats.with(free, pad);
    }
    this.freeLostSeats();
    this.display.screens.redraw();
    return arrived.length > 0;
  }

  /** The computer takes each seat whose gamepad is unplugged, or whose keys have another job now. */
  private freeLostSeats(): void {
    this.seats = this.seats.map((held) => this.devices.find((device) => device === held) ?? null);
  }
}

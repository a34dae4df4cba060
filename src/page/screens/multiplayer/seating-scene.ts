import { PACMAN_SEAT } from '../../../engine/events';
import { Game } from '../../../engine/game';
import { versus } from '../../../rules/versus';
import type { MazeChoice } from '../../ui/maze-choice';
import { multiplayerSetup } from '../../../rules/multiplayer';
import { Component, element } from '../../../play/dom';
import type { Command, Device } from '../../../play/input/controls';
import { connectedPads } from '../../../play/input/gamepads';
import { portraitOf } from '../../ui/portraits';
import type { Display, Scene } from '../../ui/scene';
import type { PlayMode } from '../play/mode';
import { checkedMaze } from './mazes';
import { addPlayers, deviceName, isIjklFree, type Seats } from './multiplayer';
import markup from './seating.html';

export interface SeatingActions {
  play(mode: PlayMode): void;
  back(): void;
}

/** Gives each character a set of keys, a gamepad, or the computer. */
export class SeatingScene extends Component implements Scene {
  private maze: MazeChoice;
  private seats: Seats = ['arrows', 'wasd', null, null, null];
  private pickers: HTMLSelectElement[] = [];
  private pads: Device[] = [];

  constructor(
    private readonly display: Display,
    mazes: readonly MazeChoice[],
    private readonly seed: number | undefined,
    private readonly actions: SeatingActions,
  ) {
    super(markup);
    const { part } = this;
    this.maze = mazes[0];
    const mazePicker = part<HTMLSelectElement>('seating-maze');
    mazePicker.append(...mazes.map(({ name }) => new Option(name || 'Untitled')));
    mazePicker.onchange = () => {
      this.maze = checkedMaze(mazes[mazePicker.selectedIndex]);
      this.preview();
    };
    part('seating-start').onclick = () => this.command('start');
    part('seating-back').onclick = () => this.command('back');
  }

  enter(): void {
    const game = this.preview();
    this.pickers = this.seats.map(() => element('select'));
    this.part('seat-list').replaceChildren(
      ...this.pickers.map((_, seat) => this.seatRow(game, seat)),
    );
    this.seatNewPads();
    this.listDevices();
    this.display.mounted.setPhase('seating');
    this.display.screens.show(this.root);
  }

  advance(): void {
    this.seatNewPads();
  }

  command(command: Command): void {
    if (this.seatNewPads()) return;
    if (command === 'back') this.actions.back();
    const { seats, maze, seed } = this;
    if (command !== 'start' || 'refusal' in maze) return;
    this.actions.play({
      choice: { ...multiplayerSetup(maze, 0), seed },
      exitLabel: 'Change seats',
      keepsNothing: true,
      addOn: (live, display) => addPlayers(seats, live, display),
    });
  }

  /**
   * A gamepad that turns up takes the first empty seat. Returns whether one did turn up: browsers
   * reveal a pad at its first press, and that press must not also start the game or go back.
   */
  private seatNewPads(): boolean {
    const pads = connectedPads().map(({ index }): Device => `gamepad-${index}`);
    if (pads.join() === this.pads.join()) return false;
    const arrived = pads.filter((pad) => !this.pads.includes(pad));
    this.pads = pads;
    for (const pad of arrived) {
      const free = this.seats.indexOf(null);
      if (free >= 0) this.seats = this.seats.with(free, pad);
    }
    this.listDevices();
    return arrived.length > 0;
  }

  private preview(): Game {
    const { maze, part } = this;
    const isRefused = 'refusal' in maze;
    part('seating-notice').textContent = isRefused ? maze.refusal : '';
    part<HTMLButtonElement>('seating-start').disabled = isRefused;
    const game = new Game(multiplayerSetup(isRefused ? versus.levels[0] : maze, 0));
    this.display.mounted.view.draw(game, { rate: 0 });
    return game;
  }

  private devices(): Device[] {
    const { hasTouch, keys } = this.display.mounted;
    const touch: Device[] = hasTouch ? ['touch'] : [];
    const ijkl: Device[] = isIjklFree(keys) ? ['ijkl'] : [];
    return ['arrows', 'wasd', ...ijkl, ...touch, ...this.pads];
  }

  private seatRow(game: Game, seat: number): HTMLElement {
    const picker = this.pickers[seat];
    const label = element(
      'label',
      '',
      portraitOf(game, seat),
      seat === PACMAN_SEAT ? 'Eater' : game.ghosts[seat - 1].role.id,
    );
    label.htmlFor = picker.id = `seat-${seat}`;
    picker.onchange = () => {
      this.seats = this.seats.with(seat, (picker.value || null) as Device | null);
      this.listDevices();
    };
    return element('div', 'picker', label, picker);
  }

  /** Each seat is offered the devices that no other seat has. */
  private listDevices(): void {
    const devices = this.devices();
    this.seats = this.seats.map((device) => (device && devices.includes(device) ? device : null));
    this.pickers.forEach((picker, seat) => {
      const free = devices.filter((device) => [-1, seat].includes(this.seats.indexOf(device)));
      picker.replaceChildren(
        new Option('Computer', ''),
        ...free.map((device) => new Option(deviceName(device, this.display.mounted.keys), device)),
      );
      picker.value = this.seats[seat] ?? '';
    });
  }
}

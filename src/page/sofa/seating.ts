import { PACMAN_SEAT } from '../../engine/events';
import { Game } from '../../engine/game';
import type { Level } from '../../engine/level';
import { togetherOn } from '../../rules/together';
import type { App } from '../app';
import { byId, element } from '../dom';
import type { Command, Device } from '../input/controls';
import { connectedPads } from '../input/gamepads';
import { addScreens } from '../lazy';
import type { Scene } from '../scenes/scene';
import { offerMazes } from './maze-menu';
import { portraitOf } from './portraits';
import markup from './seating.html';
import { deviceName, isIjklFree, type Seats, SofaGame } from './sofa-game';

export function openSeating(app: App): void {
  addScreens(markup);
  app.go(new Seating(app));
}

/** Gives each character a set of keys, a gamepad, or the computer. */
class Seating implements Scene {
  private readonly mazePicker = byId<HTMLSelectElement>('sofa-maze');
  private readonly levels: Level[];
  private seats: Seats = ['arrows', 'wasd', null, null, null];
  private pickers: HTMLSelectElement[] = [];
  private pads: Device[] = [];

  constructor(private readonly app: App) {
    this.levels = offerMazes(this.mazePicker, app);
  }

  enter(): void {
    const { app } = this;
    this.mazePicker.onchange = () => this.preview();
    byId('sofa-start').onclick = () => {
      if (!this.seatNewPads()) {
        app.go(new SofaGame(app, this.level, this.seats, () => app.go(this)));
      }
    };
    byId('sofa-back').onclick = () => {
      if (!this.seatNewPads()) app.showTitle();
    };
    const game = this.preview();
    this.pickers = this.seats.map(() => element('select'));
    byId('sofa-seats').replaceChildren(...this.pickers.map((_, seat) => this.seatRow(game, seat)));
    this.seatNewPads();
    this.listDevices();
    app.setPhase('seating');
    app.screens.show(byId('seating'));
  }

  advance(): void {
    this.seatNewPads();
  }

  command(command: Command): void {
    if (command === 'start') byId('sofa-start').click();
    if (command === 'back') byId('sofa-back').click();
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

  private get level(): Level {
    return this.levels[this.mazePicker.selectedIndex];
  }

  private preview(): Game {
    const game = new Game(togetherOn(this.level, 0));
    this.app.view.draw(game, { rate: 0 });
    return game;
  }

  private devices(): Device[] {
    const touch: Device[] = document.body.classList.contains('touch') ? ['touch'] : [];
    const ijkl: Device[] = isIjklFree() ? ['ijkl'] : [];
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
    label.htmlFor = picker.id = `sofa-seat-${seat}`;
    picker.onchange = () => {
      this.seats = this.seats.with(seat, (picker.value || null) as Device | null);
      this.listDevices();
    };
    const [back, on] = ['-1', '1'].map((step) => {
      const arrow = element('span');
      arrow.dataset.step = step;
      return arrow;
    });
    return element('div', 'picker', label, back, picker, on);
  }

  /** Each seat is offered the devices that no other seat has. */
  private listDevices(): void {
    const devices = this.devices();
    this.seats = this.seats.map((device) => (device && devices.includes(device) ? device : null));
    this.pickers.forEach((picker, seat) => {
      const free = devices.filter((device) => [-1, seat].includes(this.seats.indexOf(device)));
      picker.replaceChildren(
        new Option('Computer', ''),
        ...free.map((device) => new Option(deviceName(device), device)),
      );
      picker.value = this.seats[seat] ?? '';
    });
  }
}

import { botInputs } from '../../bot/bot';
import { PACMAN_SEAT, type GameEvent } from '../../engine/events';
import type { Level } from '../../engine/level';
import { type Feat, tally } from '../../engine/tally';
import { DIRECTIONS } from '../../maze/direction';
import { computerName, togetherOn } from '../../rules/together';
import type { App } from '../app';
import { byId } from '../dom';
import { actionOf, steeringLabel } from '../input/bindings';
import type { Device } from '../input/controls';
import { hasModifier } from '../input/keyboard';
import { PlayScene } from '../scenes/play';
import { NameTags } from './name-tags';
import { describeWinner, listFeats } from './results';

/** Each seat's device, or null for the computer. */
export type Seats = readonly (Device | null)[];

const IJKL = ['KeyI', 'KeyJ', 'KeyK', 'KeyL'];

export function deviceName(device: Device): string {
  if (device.startsWith('gamepad')) return `Pad ${Number(device.slice('gamepad-'.length)) + 1}`;
  if (device === 'wasd') return steeringLabel();
  return device === 'ijkl' ? 'IJKL' : device[0].toUpperCase() + device.slice(1);
}

/** False once the settings have given one of those keys another job. */
export function isIjklFree(): boolean {
  return IJKL.every((code) => !actionOf({ code, key: '' }));
}

/** Versus for several people at one screen. */
export class SofaGame extends PlayScene {
  protected override readonly exitLabel = 'Change seats';
  private readonly tags = new NameTags();
  private readonly feats: Feat[] = [];
  private readonly listening = new AbortController();

  constructor(
    app: App,
    private readonly level: Level,
    private readonly seats: Seats,
    private readonly toSeating: () => void,
  ) {
    super(app, { ...togetherOn(level, 0), seed: app.choice.seed });
  }

  override enter(): void {
    this.showTags();
    // These keys steer only here. Everywhere else they are just letters.
    window.addEventListener('keydown', (event) => this.pressIjkl(event), {
      signal: this.listening.signal,
    });
    super.enter();
  }

  override leave(): void {
    this.listening.abort();
    this.tags.remove();
    super.leave();
  }

  protected override seatOf(device: Device): number {
    return this.seats.indexOf(device);
  }

  protected override tick(): readonly GameEvent[] {
    const { session, seats } = this;
    if (!seats[PACMAN_SEAT]) for (const input of botInputs(session.game)) session.press(input);
    const events = super.tick();
    tally(this.feats, events, (seat) => {
      const device = seats.at(seat);
      return device ? deviceName(device) : computerName(session.game, seat);
    });
    return events;
  }

  protected override draw(): void {
    super.draw();
    this.tags.draw(this.session.game, this.rate, this.app.view.isSmooth);
  }

  protected override showEnd(): void {
    super.showEnd();
    byId('end-heading').textContent = describeWinner(this.session.game.state.phase === 'won');
    byId('end-remark').textContent = '';
    byId('end-extra').replaceChildren(listFeats(this.feats));
    byId('top-ten').hidden = true;
  }

  protected override whyUnranked(): string {
    return "Games with several players don't count for the top ten.";
  }

  protected override resume(): void {
    // The keys may have been changed during the pause.
    this.showTags();
    super.resume();
  }

  protected override restart(): void {
    this.app.go(new SofaGame(this.app, this.level, this.seats, this.toSeating));
  }

  protected override quit(): void {
    this.toSeating();
  }

  private showTags(): void {
    const tags = this.seats.flatMap((device, seat) =>
      device ? [{ seat, text: deviceName(device) }] : [],
    );
    this.tags.show(tags, this.session.game);
  }

  private pressIjkl(event: KeyboardEvent): void {
    if (actionOf(event) || hasModifier(event) || this.app.screens.current) return;
    if (IJKL.includes(event.code)) this.steer(DIRECTIONS[IJKL.indexOf(event.code)], 'ijkl');
  }
}

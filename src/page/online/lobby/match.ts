import { PACMAN_SEAT } from '../../../engine/events';
import type { Setup } from '../../../engine/setup';
import type { GameState } from '../../../engine/state';
import type { Direction } from '../../../maze/direction';
import { element } from '../../../play/dom';
import type { MountedGame } from '../../../play/mount';
import { NameTags } from '../../ui/name-tags';
import type { Request } from '../../../server/protocol/room-requests';
import {
  type PackedInput,
  type PlayerView,
  type RoomView,
  TICKS_BETWEEN_PINGS,
} from '../../../server/protocol/rooms';
import { Prediction } from './prediction';

/** An online game on the page: predicts it, draws it, and sends the player's presses. */
export class Match {
  readonly prediction: Prediction;
  private readonly tags = new NameTags();
  private readonly lifetime = new AbortController();
  private readonly watching = Object.assign(element('p', '', 'Watching'), { id: 'watching' });
  private nextPing = 0;

  constructor(
    private readonly mounted: MountedGame,
    setup: Setup,
    state: GameState,
    private readonly send: (request: Request) => void,
  ) {
    this.prediction = new Prediction(setup, state);
    mounted.view.hud.setBest(0);
    mounted.view.addLayer(this.tags, this.lifetime.signal);
    this.watching.hidden = true;
    mounted.addControls(this.watching, 'status', this.lifetime.signal);
    mounted.begin(this.prediction.shown);
  }

  end(): void {
    const { mounted, prediction } = this;
    this.lifetime.abort();
    if (prediction.confirmed.isOver) return;
    // A game that is cut short would leave its siren on, and its sprites gliding.
    mounted.sound.stop();
    mounted.view.draw(prediction.shown, { rate: 0 });
  }

  seatPlayers({ players }: RoomView, me: PlayerView): void {
    const { prediction } = this;
    const present = players.filter(({ connected }) => connected);
    prediction.seat = me.seat;
    this.watching.hidden = me.seat !== null;
    prediction.botEats = present.every(({ seat }) => seat !== PACMAN_SEAT);
    const tags = present.flatMap(({ id, name, seat }) =>
      seat === null ? [] : [{ seat, text: id === me.id ? 'You' : name, isOwn: id === me.id }],
    );
    this.tags.show(tags, prediction.shown);
  }

  steer(direction: Direction): void {
    const press = this.prediction.press(direction);
    if (press) this.send({ type: 'press', direction, tick: press.tick });
  }

  takeFrame(upTo: number, inputs: readonly PackedInput[]): void {
    this.mounted.follow(this.prediction.takeFrame(upTo, inputs), this.prediction.confirmed);
  }

  advance(ticks: number): void {
    const { mounted, prediction } = this;
    const { shown } = prediction;
    const early = prediction.advance(ticks);
    if (early.length > 0) mounted.sound.follow(early, prediction.confirmed);
    mounted.view.popUp(early, shown);
    if (prediction.clock >= this.nextPing) {
      this.nextPing = prediction.clock + TICKS_BETWEEN_PINGS;
      this.send({ type: 'ping', sent: prediction.clock });
    }
    // While it waits for the server, only a moving game is frozen: a death's animation runs on.
    const rate = prediction.isWaiting && shown.isMoving ? 0 : 1;
    mounted.setPhase(shown.state.phase);
    mounted.view.draw(shown, { rate, ready: shown.state.phase === 'ready', predicted: true });
  }
}

import { clamp, remove } from 'lodash-es';
import { botInputs } from '../../bot/bot';
import { PACMAN_SEAT, type TimedInput } from '../../engine/events';
import { Game } from '../../engine/game';
import { type Encounter, countEncounters } from '../../engine/encounters';
import type { Setup } from '../../engine/setup';
import { toTicks } from '../../engine/units';
import type { Direction } from '../../maze/direction';
import { MAX_LEAD_TICKS, type PackedInput } from '../protocol/rooms';
import { computerName } from '../../rules/multiplayer';
import type { Player, Send } from './player';

/** A frame is sent after this many ticks if there has been an input or an event. */
const BUSY_FRAME_TICKS = 3;
/** While nothing happens, a frame is sent after this many ticks. */
const QUIET_FRAME_TICKS = 12;
/** The whole state is sent this often. */
const STATE_TICKS = toTicks(5);

/** One game in a room. Pages run the same simulation, so only its inputs need sending. */
export class Match {
  readonly game: Game;
  readonly feats: Encounter[] = [];
  private readonly due: TimedInput[] = [];
  private unsent: PackedInput[] = [];
  private isUrgent = false;
  private sentUpTo: number;

  constructor(
    setup: Setup,
    private readonly broadcast: Send,
    /** Gives the connected player in a seat, if there is one. */
    private readonly playerIn: (seat: number) => Pick<Player, 'name'> | undefined,
  ) {
    this.game = new Game(setup);
    this.sentUpTo = this.game.state.tick;
    this.sendState(broadcast);
  }

  /**
   * Schedules a press for the tick that it asks for, but never before the seat's earlier presses.
   * It goes out with the next frame: the sooner other pages know, the less they have to correct.
   */
  press(seat: number, direction: Direction | null, asked = -Infinity): void {
    const next = this.game.state.tick + 1;
    const earliest = this.due.findLast((input) => input.seat === seat)?.tick ?? next;
    const tick = clamp(asked, earliest, next + MAX_LEAD_TICKS);
    this.due.push({ seat, direction, tick });
    this.unsent.push([tick, seat, direction]);
  }

  /** Sends the state and the scheduled inputs. A frame goes first, or the next would repeat them. */
  sendState(send: Send): void {
    if (this.unsent.length > 0 || this.sentUpTo < this.game.state.tick) this.sendFrame();
    send(
      'state',
      this.game.state,
      this.due.map(({ tick, seat, direction }) => [tick, seat, direction] as const),
    );
  }

  tick(): void {
    const { game } = this;
    const tick = game.state.tick + 1;
    const bots = this.playerIn(PACMAN_SEAT) ? [] : botInputs(game);
    const events = game.tick([...remove(this.due, (input) => input.tick <= tick), ...bots]);
    countEncounters(
      this.feats,
      events,
      (seat) => this.playerIn(seat)?.name ?? computerName(game, seat),
    );
    for (const { seat, direction } of bots) this.unsent.push([tick, seat, direction]);

    this.isUrgent ||= this.unsent.length > 0 || events.some(({ type }) => type !== 'dot');
    const wait = this.isUrgent ? BUSY_FRAME_TICKS : QUIET_FRAME_TICKS;
    if (tick % STATE_TICKS === 0) this.sendState(this.broadcast);
    else if (tick - this.sentUpTo >= wait || game.isOver) this.sendFrame();
  }

  private sendFrame(): void {
    this.sentUpTo = this.game.state.tick;
    this.broadcast('frame', this.sentUpTo, this.unsent);
    this.unsent = [];
    this.isUrgent = false;
  }
}

import { clamp, remove } from 'lodash-es';
import { botInputs } from '../../bot/bot';
import { EATER_SEAT, type TimedInput } from '../../engine/events';
import { Game, type Setup } from '../../engine/game';
import { type Feat, tally } from '../../engine/tally';
import { toTicks } from '../../engine/units';
import type { Direction } from '../../maze/direction';
import { MAX_LEAD_TICKS, type PackedInput } from '../../protocol/rooms';
import { computerName } from '../../rules/together';
import type { Player, Send } from './player';

/** A frame goes out soon after an input or a catch, and otherwise only to say how far the game is. */
const BUSY_FRAME_TICKS = 3;
const QUIET_FRAME_TICKS = 12;
const STATE_TICKS = toTicks(5);

/** One game in a room. Pages run the same simulation, so only its inputs need sending. */
export class Match {
  readonly game: Game;
  readonly feats: Feat[] = [];
  private readonly due: TimedInput[] = [];
  private unsent: PackedInput[] = [];
  private hasNews = false;
  private sentUpTo: number;

  constructor(
    setup: Setup,
    private readonly broadcast: Send,
    /** The connected player in a seat, if any. */
    private readonly playerIn: (seat: number) => Player | undefined,
  ) {
    this.game = new Game(setup);
    this.sentUpTo = this.game.state.tick;
    broadcast('state', this.game.state);
  }

  /** A seat's presses keep their order, whatever ticks they ask for. */
  press(seat: number, direction: Direction | null, asked = -Infinity): void {
    const next = this.game.state.tick + 1;
    const earliest = this.due.findLast((input) => input.seat === seat)?.tick ?? next;
    this.due.push({ seat, direction, tick: clamp(asked, earliest, next + MAX_LEAD_TICKS) });
  }

  tick(): void {
    const { game } = this;
    const tick = game.state.tick + 1;
    const inputs = [
      ...remove(this.due, (input) => input.tick <= tick),
      ...(this.playerIn(EATER_SEAT) ? [] : botInputs(game)),
    ];
    const events = game.tick(inputs);
    tally(this.feats, events, (seat) => this.playerIn(seat)?.name ?? computerName(game, seat));
    for (const { seat, direction } of inputs) this.unsent.push([tick, seat, direction]);

    this.hasNews ||= inputs.length > 0 || events.some(({ type }) => type !== 'dot');
    const wait = this.hasNews ? BUSY_FRAME_TICKS : QUIET_FRAME_TICKS;
    const isStateDue = tick % STATE_TICKS === 0;
    if (tick - this.sentUpTo >= wait || isStateDue || game.isOver) this.sendFrame();
    if (isStateDue) this.broadcast('state', game.state);
  }

  private sendFrame(): void {
    this.sentUpTo = this.game.state.tick;
    this.broadcast('frame', this.sentUpTo, this.unsent);
    this.unsent = [];
    this.hasNews = false;
  }
}

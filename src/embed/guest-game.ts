import { PACMAN_SEAT } from '../engine/events';
import { type Report, reportOf } from '../engine/report';
import { UnplayableLevel } from '../engine/stage';
import { copyOf } from '../engine/state';
import { toTicks } from '../engine/units';
import { nameOf } from '../formats/pack-of-one';
import type { Direction } from '../maze/direction';
import { type Command, togglesPause } from '../play/input/controls';
import { randomSeed } from '../play/live-game';
import { type Driver, type MountedGame, mountGame } from '../play/mount';
import { addClearCard } from '../play/view/clear-card';
import type { Mistakes } from '../play/view/mistakes';
import { AgentFault, type Agents } from './agent-game';
import type { ElementSetup } from './element-setup';
import { GuestBoard, type ShownGame } from './guest-board';
import { GuestFrame } from './guest-frame';
import type { PageEvents } from './page-events';
import { Prompt } from './prompt';
import { ReplayGame } from './replay-game';
import { followMazeShape } from './shape';

/** Each sound as a `data:` URL, by name. The build fills this in. */
declare const AUDIO_FILES: Record<string, string>;

/** A level's message shows for this long when nobody is there to put it away. */
const MESSAGE_TICKS = toTicks(3);

/** What a page has asked of the element. It outlasts each game, and a move to another place. */
export interface Orders extends Agents {
  showsRoutes: boolean;
  /** `start()` was called, and waits for the game to load. */
  isStartDue: boolean;
  /** The last direction that `steer()` was given while no game was running. */
  direction: Direction | null;
}

export interface GuestListener {
  onPhase(phase: string): void;
  toggleMute(): void;
}

/** A game on someone else's page: a board and one button. It decides when the game runs. */
export class GuestGame implements Driver {
  private readonly frame: GuestFrame;
  private readonly prompt = new Prompt((card) => (this.frame.element.dataset.card = card));
  private readonly mounted: MountedGame;
  private readonly board: GuestBoard;
  private setup: ElementSetup | null = null;
  private isRunning = false;
  /** Whether the page's script has started or resumed this game. */
  private isScripted = false;
  private messageTicks = 0;

  constructor(
    shadow: ShadowRoot,
    private readonly orders: Orders,
    private readonly events: PageEvents,
    private readonly listener: GuestListener,
  ) {
    this.frame = new GuestFrame(shadow, {
      onClick: () => this.play('person'),
      onFocusChange: () => this.followFocus(),
    });
    const frame = this.frame.element;
    frame.append(this.prompt.element);
    this.mounted = mountGame(frame, {
      driver: this,
      keyTarget: frame,
      sounds: AUDIO_FILES,
      fit: { smallestCell: 4, fewestCells: 0 },
      hasNoTabStops: true,
      onPhase: listener.onPhase,
    });
    this.board = new GuestBoard(this.mounted, orders, events);
    followMazeShape(frame, this.mounted.view, this.mounted.signal);
    addClearCard(this.mounted.view, this.mounted.signal);
    // The page's own shortcuts must not act on a key that the game has taken.
    frame.addEventListener('keydown', (event) => event.defaultPrevented && event.stopPropagation());
    this.clear();
  }

  get runsWithoutFocus(): boolean {
    return this.isScripted || this.playsItself;
  }

  get ignoresGamepads(): boolean {
    return !this.frame.hasFocus;
  }

  private get playsItself(): boolean {
    return this.orders.bot !== null || this.board.live instanceof ReplayGame;
  }

  /** Drops the game that is on, until `show` brings another. */
  clear(): void {
    this.board.clear();
    this.setup = null;
    this.mounted.sound.stop();
    this.mounted.setPhase('title');
    this.setRunning(false);
    this.prompt.hide();
    this.frame.setName();
  }

  show(setup: ElementSetup | Mistakes): void {
    const { view } = this.mounted;
    this.frame.element.classList.toggle('faulty', 'problems' in setup);
    if ('problems' in setup) return view.showMistakes(setup);
    try {
      const { game } = this.board.put(setup, setup.seed ?? 0);
      view.draw(game, { rate: 0 });
      this.setup = setup;
      const name = setup.pack.repeats ? undefined : nameOf(setup.pack);
      this.frame.setName(name || undefined);
      this.prompt.showTitle(game, name, setup.replay ? 'Play the replay' : 'Play');
    } catch (error) {
      return this.showFault(error);
    }
    if (this.orders.isStartDue) this.play('script');
  }

  /** Starts a game, or resumes the one that is paused. Only a person gives it the focus. */
  play(by: 'person' | 'script'): void {
    const { setup, mounted, orders, frame } = this;
    if (!setup && by === 'script') orders.isStartDue = true;
    if (!setup || this.isRunning) return;
    if (by === 'person') frame.takeFocus();
    else frame.keepFocus();
    const paused = this.board.live?.isPaused ? this.board.live : null;
    const live = paused ?? this.board.put(setup, setup.seed ?? randomSeed());
    this.isScripted = by === 'script' || (this.isScripted && paused !== null);
    orders.isStartDue = false;
    this.setRunning(true);
    this.prompt.hide();
    if (orders.direction !== null) this.steer(orders.direction);
    orders.direction = null;
    if (paused) return paused.resume({ atOnce: by === 'script' || this.playsItself });

    mounted.sound.unlock();
    mounted.sound.load();
    mounted.begin(live.game);
    live.draw();
    this.events.send('start', live.game.state);
  }

  pause(): void {
    const { live } = this.board;
    if (!live || !this.isRunning || live.isDone) return;
    this.setRunning(false);
    this.prompt.showPause(this.orders.showsRoutes);
    live.pause();
  }

  /** A press from the page's script. Unlike a key's, it waits for a game to run. */
  press(direction: Direction): void {
    if (this.isRunning) this.steer(direction);
    else this.orders.direction = direction;
  }

  report(): Report | null {
    const { live } = this.board;
    return live && copyOf(reportOf(live.game));
  }

  /** Shows a change to the page's functions, or to its wish for routes. */
  followOrders(): void {
    const { live } = this.board;
    const routes = this.board.renewRoutes();
    if (live && !this.isRunning) routes?.draw(live.game);
    if (live?.isPaused) this.prompt.showPause(this.orders.showsRoutes);
    this.setRunning(this.isRunning);
  }

  setMuted(isMuted: boolean): void {
    this.mounted.setVolume(1, isMuted);
  }

  destroy(): void {
    this.board.clear();
    this.isRunning = false;
    this.mounted.destroy();
    this.frame.element.remove();
  }

  advance(ticks: number): void {
    const { live } = this.board;
    if (!live || !this.isRunning || document.hidden) return;
    const hasReader = this.frame.hasFocus && !this.playsItself;
    this.messageTicks = live.hasMessage && !hasReader ? this.messageTicks + ticks : 0;
    if (this.messageTicks >= MESSAGE_TICKS) live.dismissMessage();
    try {
      live.advance(ticks);
    } catch (error) {
      return this.showFault(error);
    }
    // A listener or a page's function may have put another game on the board.
    if (live === this.board.live && live.isDone) this.showEnd(live);
  }

  steer(direction: Direction): void {
    if (this.isRunning) this.board.live?.press({ seat: PACMAN_SEAT, direction });
  }

  command(command: Command): void {
    if (command === 'mute') this.listener.toggleMute();
    else if (this.isRunning && togglesPause(command)) this.pause();
    else if (command === 'confirm' || command === 'start' || this.board.live?.isPaused) {
      this.play('person');
    }
  }

  /** Unless a game is running, Escape is the page's: it may close a dialog that the element is in. */
  ignores(command: Command): boolean {
    return command === 'back' && !this.isRunning;
  }

  /** A game that plays itself only holds while its tab is hidden, or a debugger has stopped it. */
  interrupt(): void {
    if (!this.isRunning) return;
    if (this.playsItself) this.mounted.sound.stop();
    else this.pause();
  }

  private showEnd(live: ShownGame): void {
    const { game } = live;
    this.setRunning(false);
    // A bot may have paused the game on its very last tick.
    if (live.isPaused) live.resume();
    if (!game.isOver) this.board.halt();
    if (live instanceof ReplayGame) this.prompt.showReplayEnd(game, live.endsAsClaimed);
    else this.prompt.showEnd(game);
    this.events.send('end', game.state);
  }

  /** Shows why a page's function failed, or the errors of a built-in maze that a fork has broken. */
  private showFault(error: unknown): void {
    if (error instanceof AgentFault) {
      console.error(error.cause);
      this.setRunning(false);
      this.board.halt();
      return this.prompt.showFault(error);
    }
    if (!(error instanceof UnplayableLevel)) throw error;
    this.clear();
    this.show(error);
  }

  private setRunning(isRunning: boolean): void {
    this.isRunning = isRunning;
    this.frame.element.classList.toggle('running', isRunning);
    this.frame.element.classList.toggle('plays-itself', this.playsItself);
    // Between games the clock only polls gamepads, which are heard while the game has the focus.
    this.mounted.setClockRunning(isRunning || this.frame.hasFocus);
  }

  private followFocus(): void {
    if (this.isRunning && !this.frame.hasFocus && !this.runsWithoutFocus) this.pause();
    this.setRunning(this.isRunning);
  }
}

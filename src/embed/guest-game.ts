import { PACMAN_SEAT } from '../engine/events';
import { Game } from '../engine/game';
import { UnplayableLevel } from '../engine/stage';
import { nameOf } from '../formats/pack-of-one';
import type { Direction } from '../maze/direction';
import { build } from '../play/dom';
import { type Command, togglesPause } from '../play/input/controls';
import { LiveGame, randomSeed } from '../play/live-game';
import { type Driver, type MountedGame, mountGame } from '../play/mount';
import { addClearCard } from '../play/view/clear-card';
import type { Mistakes } from '../play/view/mistakes';
import type { ElementSetup } from './element-setup';
import type { GridChompDetail } from './page-events';
import { Prompt } from './prompt';
import { followMazeShape } from './shape';

/** Each sound as a `data:` URL, by name. The build fills this in. */
declare const AUDIO_FILES: Record<string, string>;

const UNNAMED = 'Gridchomp, a maze game';

export interface GuestListener {
  onPhase(phase: string): void;
  onEvent(name: 'start' | 'level' | 'end', detail: GridChompDetail): void;
  toggleMute(): void;
}

/** A game on someone else's page: a board and one button. It runs only while it has the focus. */
export class GuestGame implements Driver {
  private readonly prompt = new Prompt((card) => (this.root.dataset.card = card));
  private readonly root = build(
    'div',
    { id: 'frame', tabindex: '-1', role: 'group' },
    this.prompt.element,
  );
  private readonly mounted: MountedGame;
  private setup: ElementSetup | null = null;
  private live: LiveGame | null = null;
  private isRunning = false;
  private hasFocus = false;

  constructor(
    shadow: ShadowRoot,
    private readonly listener: GuestListener,
  ) {
    const frame = this.root;
    shadow.append(frame);
    this.mounted = mountGame(frame, {
      driver: this,
      keyTarget: frame,
      sounds: AUDIO_FILES,
      fit: { smallestCell: 4, fewestCells: 0 },
      hasNoTabStops: true,
      onPhase: listener.onPhase,
    });
    followMazeShape(frame, this.mounted.view, this.mounted.signal);
    addClearCard(this.mounted.view, this.mounted.signal);
    // This listener captures, so that a click on the pause button doesn't pause and then resume.
    frame.addEventListener('click', () => this.play(), { capture: true });
    // The page's own shortcuts must not act on a key that the game has taken.
    frame.addEventListener('keydown', (event) => event.defaultPrevented && event.stopPropagation());
    frame.addEventListener('focusout', ({ relatedTarget }) => {
      this.setFocused(frame.contains(relatedTarget as Node | null));
    });
    frame.addEventListener('focusin', () => this.setFocused(true));
    this.clear();
  }

  /** Drops the game that is on, until `show` brings another. */
  clear(): void {
    this.setup = this.live = null;
    this.mounted.sound.stop();
    this.mounted.setPhase('title');
    this.setRunning(false);
    this.prompt.hide();
    this.root.setAttribute('aria-label', UNNAMED);
  }

  show(setup: ElementSetup | Mistakes): void {
    const { view } = this.mounted;
    this.root.classList.toggle('faulty', 'problems' in setup);
    if ('problems' in setup) return view.showMistakes(setup);
    try {
      const game = new Game({ ...setup, seed: 0 });
      this.followSystemPreferences();
      view.draw(game, { rate: 0 });
      this.setup = setup;
      const name = setup.pack.repeats ? undefined : nameOf(setup.pack);
      this.root.setAttribute('aria-label', name ? `${name}, a maze game` : UNNAMED);
      this.prompt.showTitle(game, name);
    } catch (error) {
      this.showFault(error);
    }
  }

  setMuted(isMuted: boolean): void {
    this.mounted.setVolume(1, isMuted);
  }

  destroy(): void {
    this.isRunning = false;
    this.mounted.destroy();
    this.root.remove();
  }

  advance(ticks: number): void {
    const { live } = this;
    if (!live || !this.isRunning) return;
    const { level } = live.game.state;
    try {
      live.advance(ticks);
    } catch (error) {
      return this.showFault(error);
    }
    const { game } = live;
    const won = game.state.phase === 'won';
    if (game.isOver) {
      this.setRunning(false);
      this.prompt.showEnd(game);
    }
    if (game.state.level !== level) this.dispatch('level', game);
    if (game.isOver) this.dispatch('end', game, { won });
  }

  steer(direction: Direction): void {
    if (this.isRunning) this.live?.press({ seat: PACMAN_SEAT, direction });
  }

  command(command: Command): void {
    if (command === 'mute') this.listener.toggleMute();
    else if (this.isRunning && togglesPause(command)) this.interrupt();
    else if (command === 'confirm' || command === 'start' || this.live?.isPaused) this.play();
  }

  /** Unless a game is running, Escape is the page's: it may close a dialog that the element is in. */
  ignores(command: Command): boolean {
    return command === 'back' && !this.isRunning;
  }

  interrupt(): void {
    if (!this.isRunning) return;
    this.live?.pause();
    this.setRunning(false);
    this.prompt.showPause();
  }

  /** Starts a game, or resumes the one that is paused. */
  private play(): void {
    const { setup, mounted, root: frame } = this;
    if (!setup || this.isRunning) return;
    // The button is about to be hidden, which would take the focus away from the game.
    frame.focus({ preventScroll: true });
    this.setRunning(true);
    this.prompt.hide();
    if (this.live?.isPaused) return this.live.resume();

    const live = (this.live = new LiveGame(mounted, {
      ...setup,
      seed: setup.seed ?? randomSeed(),
    }));
    this.followSystemPreferences();
    mounted.sound.unlock();
    mounted.sound.load();
    mounted.begin(live.game);
    live.draw();
    this.dispatch('start', live.game);
  }

  private setRunning(isRunning: boolean): void {
    this.isRunning = isRunning;
    this.root.classList.toggle('running', isRunning);
    // Between games the clock only polls gamepads, which are heard while the game has the focus.
    this.mounted.setClockRunning(isRunning || this.hasFocus);
  }

  private setFocused(hasFocus: boolean): void {
    this.hasFocus = hasFocus;
    if (!hasFocus) this.interrupt();
    this.setRunning(this.isRunning);
  }

  private followSystemPreferences(): void {
    const { matches: lessMotion } = matchMedia('(prefers-reduced-motion: reduce)');
    this.mounted.view.setMotion({ smoothMotion: !lessMotion, reducedFlashing: lessMotion });
  }

  /** Shows the errors of a built-in maze that a fork has broken. Other mazes are checked when read. */
  private showFault(error: unknown): void {
    if (!(error instanceof UnplayableLevel)) throw error;
    this.clear();
    this.show(error);
  }

  private dispatch(name: 'start' | 'level' | 'end', { state }: Game, more = {}): void {
    const { score, level, lives } = state;
    this.listener.onEvent(name, { score, level, lives, ...more });
  }
}

import { type GameEvent, PACMAN_SEAT } from '../../../engine/events';
import type { Game } from '../../../engine/game';
import type { Medal } from '../../../engine/medals';
import { UnplayableLevel } from '../../../engine/stage';
import type { Direction } from '../../../maze/direction';
import { element } from '../../../play/dom';
import { type Command, type Device, togglesPause } from '../../../play/input/controls';
import { LiveGame } from '../../../play/live-game';
import type { MountedGame } from '../../../play/mount';
import { bestScore } from '../../storage/scores';
import { settings } from '../../storage/settings';
import type { Display, Scene } from '../../ui/scene';
import { setupFor } from '../../choice';
import type { EndActions, EndedGame } from '../results/results';
import type { AddOn, PlayMode } from './mode';
import { PauseScreen } from './pause-screen';
import { ScoreKeeper } from './score-keeper';
import { Tally } from './tally';

export interface PlayActions extends EndActions {
  /** Leaves the game, which has come to a built-in level that can't be played. */
  showBrokenLevel(level: number): void;
  openSettings(): void;
  /** Rejects with a message for the player. */
  loadAftermath(): Promise<Aftermath>;
}

/** What a game needs only once play has first stopped. It is loaded then, with the extras. */
export interface Aftermath {
  showInterlude(mounted: MountedGame, game: Game, signal: AbortSignal): void;
  endScreen(ended: EndedGame, actions: EndActions): GameScreen;
}

/** The pause screen or the end screen. */
export interface GameScreen {
  readonly root: HTMLElement;
  /** The control that has the focus when the screen opens, if not its main button. */
  readonly firstControl?: HTMLElement;
  say(text: string): void;
  /** Hears each key before the game does. */
  keyDown?(event: KeyboardEvent): void;
}

/** One game of any kind, from its ready pause to its end screen. */
export class PlayScene implements Scene {
  private readonly live: LiveGame;
  private readonly keeper: ScoreKeeper;
  private readonly tally = new Tally();
  private readonly addOn?: AddOn;
  private signal!: AbortSignal;
  /** Open while the game is paused or over. */
  private screen: GameScreen | null = null;
  /** The game speed of the settings. */
  private speed = 1;

  constructor(
    private readonly display: Display,
    private readonly mode: PlayMode,
    private readonly actions: PlayActions,
  ) {
    this.live = new LiveGame(display.mounted, setupFor(mode.choice), {
      beforeTick: () => this.addOn?.beforeTick?.(),
      afterTick: (events) => this.afterTick(events),
    });
    this.addOn = mode.addOn?.(this.live, display);
    this.keeper = new ScoreKeeper(this.live, mode);
  }

  /** A game that was left is paused or over, so coming back to it shows that screen again. */
  enter(signal: AbortSignal): void {
    const { live, screen, mode } = this;
    const { mounted, screens } = this.display;
    this.signal = signal;
    this.addOn?.attach(signal);
    if (mode.quickExit) {
      const button = element('button', 'quick-exit', mode.quickExit, element('kbd', '', 'Esc'));
      button.onclick = this.actions.exit;
      mounted.addControls(button, 'status', signal);
    }
    if (screen) {
      screens.showAgain(screen.root);
      this.passKeysToScreen();
    } else if (live.game.isOver) {
      this.showEnd();
    } else {
      this.readSpeed();
      mounted.begin(live.game);
    }
    this.showBest();
    live.draw();
  }

  leave(): void {
    this.interrupt('');
    if (this.screen instanceof PauseScreen) this.screen.ask();
  }

  askToLeave(leave: () => void, stay: () => void): void {
    this.interrupt('');
    if (this.screen instanceof PauseScreen) this.screen.ask({ leave, stay });
    else leave();
  }

  advance(ticks: number): void {
    const { live } = this;
    const { game } = live;
    live.speed = this.speed * (this.addOn?.beforeAdvance?.(ticks) ?? 1);
    try {
      live.advance(ticks);
    } catch (error) {
      if (!(error instanceof UnplayableLevel)) throw error;
      return this.actions.showBrokenLevel(game.state.level + 1);
    }
    // Practice can rewind out of the end.
    if (this.screen && !game.isOver && !live.isPaused) this.closeScreen();
  }

  steer(direction: Direction, device: Device): void {
    const seat = this.addOn?.seatOf?.(device) ?? PACMAN_SEAT;
    if (seat >= 0) this.live.press({ seat, direction });
  }

  command(command: Command): void {
    const { live, actions, screen } = this;
    if (command === 'back' && (live.game.isOver || this.mode.quickExit)) actions.exit();
    else if (live.game.isOver && command !== 'pause') actions.restart();
    else if (togglesPause(command) && screen instanceof PauseScreen) screen.resume();
    else if (togglesPause(command)) this.interrupt('');
  }

  interrupt(reason: string): void {
    const { live, keeper, actions } = this;
    if (this.screen || live.game.isOver) return;
    live.pause();
    keeper.save();
    this.openScreen(new PauseScreen(reason, { ...actions, resume: () => this.resume() }));
    if (reason) this.display.screens.ignoreSteering();
  }

  medalsGiven(): readonly Medal[] | undefined {
    return this.keeper.medals.get(this.live.game.state.level);
  }

  /** Without its end screen, a finished game still needs a way on. */
  showError(message: string): void {
    if (this.screen) this.screen.say(message);
    else if (this.live.game.isOver) this.openScreen(new PauseScreen(message, this.actions));
  }

  private afterTick(events: readonly GameEvent[]): void {
    const { live, keeper, signal } = this;
    const { phase } = live.game.state;
    this.addOn?.afterTick?.(events);
    this.tally.note(live.game, events);
    if (phase === 'playing' || !events.some(({ type }) => type === 'phase')) return;
    keeper.save();
    if (live.game.isOver) return this.showEnd();
    // A lost life may be the last, so this also has the end screen ready in time.
    this.withAftermath(({ showInterlude }) => {
      if (phase === 'cleared' && !signal.aborted) {
        showInterlude(this.display.mounted, live.game, signal);
      }
    });
  }

  private resume(): void {
    this.closeScreen();
    this.readSpeed();
    this.showBest();
    this.live.resume();
  }

  private openScreen(screen: GameScreen): void {
    this.screen = screen;
    this.display.screens.show(screen.root, screen.firstControl);
  }

  private closeScreen(): void {
    this.screen = null;
    this.display.screens.close();
  }

  private readSpeed(): void {
    this.speed = this.live.speed = settings.get().speed;
    this.live.assisted ||= this.speed < 1;
  }

  private showBest(): void {
    const { key, kept } = this.keeper;
    this.display.mounted.view.hud.setBest(bestScore(key), kept.score);
  }

  private showEnd(): void {
    const { live, keeper, tally, mode, addOn, actions } = this;
    this.withAftermath((part) => {
      if (this.signal.aborted || this.screen || !live.game.isOver) return;
      const ended = { live, keeper, mode, figures: tally.figures, results: addOn?.results?.() };
      this.openScreen(part.endScreen(ended, actions));
      this.passKeysToScreen();
      this.display.screens.ignoreSteering();
    });
  }

  private passKeysToScreen(): void {
    const { screen, signal } = this;
    if (screen?.keyDown) {
      document.addEventListener('keydown', (event) => screen.keyDown?.(event), { signal });
    }
  }

  /** A game in progress does without the part, so only a finished one reports that it didn't load. */
  private withAftermath(use: (part: Aftermath) => unknown): void {
    this.actions.loadAftermath().then(use, (message: string) => {
      if (this.live.game.isOver && !this.signal.aborted) this.showError(message);
    });
  }
}

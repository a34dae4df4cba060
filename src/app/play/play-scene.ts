import { PACMAN_SEAT } from '../../engine/events';
import type { Game } from '../../engine/game';
import type { Recording } from '../../engine/recording';
import { UnplayableLevel } from '../../engine/stage';
import type { Direction } from '../../maze/direction';
import { element } from '../../play/dom';
import { type Command, type Device, togglesPause } from '../../play/input/controls';
import { LiveGame } from '../../play/live-game';
import { whyUnranked } from '../../rules/ranking';
import { reachLevel } from '../../storage/progress';
import { settings } from '../../storage/settings';
import type { FinishedGame, OnlineRanking } from '../../ui/ranking-list';
import type { Display, Scene } from '../../ui/scene';
import { isOwnGame, progressName, setupFor } from '../choice';
import { DAILY } from '../sources';
import { type EndModel, EndScreen, type ShareOutcome } from './end-screen';
import type { AddOn, PlayMode } from './mode';
import { describeOutcome } from './outcome';
import { PauseScreen } from './pause-screen';
import { bestScoreIn, enterTopTen } from './top-ten';

export interface PlayActions {
  restart(): void;
  exit(): void;
  /** Leaves the game, which has come to a built-in level that can't be played. */
  showBrokenLevel(level: number): void;
  openSettings(): void;
  watchReplay(recording: Recording): void;
  shareReplay(
    way: 'file' | 'link',
    game: Game,
    recording: Recording,
    report: (outcome: ShareOutcome) => void,
  ): void;
  /** Gives nothing on a site that has no server. */
  rankOnline(finished: FinishedGame): OnlineRanking | undefined;
}

/** One game of any kind, from its ready pause to its end screen. */
export class PlayScene implements Scene {
  private readonly live: LiveGame;
  private readonly addOn?: AddOn;
  /** Open while the game is paused or over. */
  private screen: PauseScreen | EndScreen | null = null;
  /** The game speed of the settings. */
  private speed = 1;
  private level: number;

  constructor(
    private readonly display: Display,
    private readonly mode: PlayMode,
    private readonly actions: PlayActions,
  ) {
    this.level = mode.choice.startLevel;
    this.live = new LiveGame(display.mounted, setupFor(mode.choice), {
      beforeTick: () => this.addOn?.beforeTick?.(),
      afterTick: (events) => this.addOn?.afterTick?.(events),
    });
    this.addOn = mode.addOn?.(this.live, display);
  }

  /** A game that was left is paused or over, so coming back to it shows that screen again. */
  enter(signal: AbortSignal): void {
    const { live, screen, mode } = this;
    const { mounted, screens } = this.display;
    this.addOn?.attach(signal);
    if (mode.quickExit) {
      const button = element('button', 'quick-exit', mode.quickExit, element('kbd', '', 'Esc'));
      button.onclick = this.actions.exit;
      mounted.addControls(button, 'status', signal);
    }
    mounted.view.hud.setBest(bestScoreIn(live.game), true);
    if (screen) {
      screens.showAgain(screen.root);
    } else {
      this.readSpeed();
      mounted.begin(live.game);
    }
    live.draw();
  }

  leave(): void {
    this.interrupt('');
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
    const progress = game.state.level > this.level && progressName(this.mode.choice);
    if (progress) reachLevel(progress, game.state.level);
    this.level = game.state.level;
    if (game.isOver && !this.screen) this.showEnd();
    // Practice can rewind out of the end.
    if (!game.isOver && this.screen instanceof EndScreen) this.closeScreen();
  }

  steer(direction: Direction, device: Device): void {
    const seat = this.addOn?.seatOf?.(device) ?? PACMAN_SEAT;
    if (seat >= 0) this.live.press({ seat, direction });
  }

  command(command: Command): void {
    const { live, actions } = this;
    if (command === 'back' && (live.game.isOver || this.mode.quickExit)) actions.exit();
    else if (command === 'start' && live.game.isOver) actions.restart();
    else if (togglesPause(command) && live.isPaused) this.resume();
    else if (togglesPause(command)) this.interrupt('');
  }

  interrupt(reason: string): void {
    if (this.screen) return;
    this.live.pause();
    this.screen = new PauseScreen(reason, { ...this.actions, resume: () => this.resume() });
    this.display.screens.show(this.screen.root);
  }

  showError(message: string): void {
    this.screen?.say(message);
  }

  private resume(): void {
    this.closeScreen();
    this.readSpeed();
    this.live.resume();
  }

  private closeScreen(): void {
    this.screen = null;
    this.display.screens.close();
  }

  private readSpeed(): void {
    this.speed = this.live.speed = settings.get().speed;
    this.live.assisted ||= this.speed < 1;
  }

  private showEnd(): void {
    const { actions } = this;
    const { game, recording } = this.live;
    const results = this.addOn?.results?.() ?? this.rank(() => screen.focusMainButton());
    const model = { ...results, score: game.state.score, exitLabel: this.mode.exitLabel };
    const screen: EndScreen = new EndScreen(model, {
      ...actions,
      watchReplay: () => actions.watchReplay(recording),
      shareReplay: (way) =>
        actions.shareReplay(way, game, recording, (outcome) => screen.showOutcome(outcome)),
    });
    this.screen = screen;
    this.display.screens.show(screen.root, screen.firstControl);
  }

  private rank(focusMainButton: () => void): Omit<EndModel, 'score' | 'exitLabel'> {
    const { game, recording } = this.live;
    const outcome = describeOutcome(game);
    const isDaily = this.mode.choice.source === DAILY;
    if (!isDaily && !isOwnGame(game.setup)) return outcome;
    const { score } = game.state;
    const online = this.actions.rankOnline({ recording, score, isDaily, focusMainButton });
    if (isDaily) return { ...outcome, online };
    const { remark, topTen } = enterTopTen(game, whyUnranked(recording)?.message);
    return { ...outcome, remark: `${outcome.remark} ${remark}`.trim(), topTen, online };
  }
}

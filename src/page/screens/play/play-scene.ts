import { type GameEvent, type Input, PACMAN_SEAT } from '../../../engine/events';
import type { Medal } from '../../../engine/medals';
import { UnplayableLevel } from '../../../engine/stage';
import { toTicks } from '../../../engine/units';
import { mazeCount } from '../../../formats/content-key';
import type { Direction } from '../../../maze/direction';
import { element } from '../../../play/dom';
import { type Command, type Device, togglesPause } from '../../../play/input/controls';
import { LiveGame } from '../../../play/live-game';
import { describeGoal } from '../../../play/view/goal-words';
import { setupFor } from '../../picking/choice';
import type { Scenes } from '../../scenes';
import { continuedGames } from '../../storage/saved-games';
import { bestScore } from '../../storage/scores';
import { settings } from '../../storage/settings';
import type { Display, Scene } from '../../ui/scene';
import type { View } from '../../ui/screens';
import { showInterlude } from '../interludes/interlude';
import { endScreen } from '../results/end-screen';
import { Ending } from '../results/ending';
import { nameTab } from '../title/site-games';
import { GameSaver } from './game-saver';
import type { AddOn, PlayMode } from './mode';
import { pauseScreen } from './pause-screen';
import { listenForRetry, PlayAgain } from './retry';
import { openingOf, type ReadGame } from './saved-game';
import { ScoreKeeper } from './score-keeper';
import { Tally } from './tally';

/** A crash loses no more play than this. */
const TICKS_BETWEEN_SAVES = toTicks(3);

/** One game of any kind, from its ready pause to its end screen. */
export class PlayScene implements Scene {
  readonly live: LiveGame;
  readonly again: PlayAgain;
  private readonly keeper: ScoreKeeper;
  private readonly tally = new Tally();
  private readonly addOn?: AddOn;
  /** A playtest and a game for several players have none. */
  readonly saver?: GameSaver;
  private signal!: AbortSignal;
  /** Why the game paused by itself, or ''. */
  pauseReason = '';
  /** The two answers to a link that has arrived in the middle of the game. */
  question?: { leave(): void; stay(): void };
  private ending?: Ending;
  /** The Speed setting, as it was when play last started. */
  private speed = 1;

  /** A game that is `continued` must then be played up to where it was left, as continue-game.ts does. */
  constructor(
    readonly display: Display,
    private readonly mode: PlayMode,
    readonly scenes: Scenes,
    continued?: ReadGame,
  ) {
    const setup = continued?.recording.setup ?? setupFor(mode.choice);
    this.live = new LiveGame(display.mounted, setup, {
      beforeTick: () => this.addOn?.beforeTick?.(),
      afterTick: (events) => this.afterTick(events),
    });
    this.addOn = mode.addOn?.(this.live, display);
    this.keeper = new ScoreKeeper(this.live, mode, continued?.earned);
    this.again = new PlayAgain(this.live.game, mode, !!this.addOn?.seatOf, (next, isRetry) => {
      this.abandon();
      scenes.play(next, 'replace', isRetry);
    });
    this.pauseReason = continued?.remark ?? '';
    if (mode.keepsNothing || this.addOn?.seatOf) return;
    const opening = continued?.opening ?? openingOf(this.live.game, mode);
    this.saver = opening && new GameSaver(this.live, this.keeper, opening);
  }

  /** A game that was left is paused or over, so coming back to it shows that screen again. */
  enter(signal: AbortSignal): void {
    const { live, mode, again } = this;
    const { mounted, screens } = this.display;
    this.signal = signal;
    nameTab(mode.choice);
    this.addOn?.attach?.(signal);
    if (mode.quickExit) {
      const button = element('button', 'quick-exit', mode.quickExit, element('kbd', '', 'Esc'));
      button.onclick = this.display.back;
      mounted.addControls(button, 'status', signal);
    }
    document.addEventListener('keydown', (event) => this.ending?.keyDown(event), { signal });
    listenForRetry(mounted.keys, () => again.canRetry && !this.question && again.retry(), signal);
    window.addEventListener('pagehide', () => this.interrupt(''), { signal });
    continuedGames.watch(() => this.stopIfMoved(), signal);
    this.saver?.hold();
    if (live.isPaused || this.ending) {
      screens.showAgain(this.view);
    } else {
      this.readSpeed();
      mounted.begin(live.game);
    }
    this.showBest();
    live.draw();
  }

  leave(): void {
    this.interrupt('');
    this.question = undefined;
    this.display.mounted.view.hud.lastMedalLevel = 0;
  }

  askToLeave(leave: () => void, stay: () => void): void {
    if (this.ending) return leave();
    this.interrupt('');
    this.question = { leave, stay };
    this.display.screens.redraw();
  }

  advance(ticks: number): void {
    const { live } = this;
    const { game } = live;
    live.speed = this.speed * (this.addOn?.beforeAdvance?.(ticks) ?? 1);
    try {
      live.advance(ticks);
    } catch (error) {
      if (!(error instanceof UnplayableLevel)) throw error;
      // The title screen shows the mistakes of a built-in level that can't be played.
      this.scenes.selection.change({ startLevel: game.state.level + 1 });
      return this.quit();
    }
    // Practice can rewind a game that is over, and the end screen then closes.
    if (this.ending && !game.isOver) {
      this.ending = undefined;
      this.display.screens.close();
    }
  }

  steer(direction: Direction, device: Device): void {
    const seat = this.addOn?.seatOf?.(device) ?? PACMAN_SEAT;
    if (seat >= 0) this.live.press({ seat, direction });
  }

  command(command: Command): void {
    const { live } = this;
    if (this.ending?.takesCommand(command)) return;
    if (command === 'back' && (live.game.isOver || this.mode.quickExit)) this.display.back();
    else if (live.game.isOver && command !== 'pause') this.again.retryOrRestart();
    else if (togglesPause(command) && live.isPaused) this.resume();
    else if (togglesPause(command)) this.interrupt('');
  }

  interrupt(reason: string): void {
    const { live } = this;
    const { screens } = this.display;
    if (live.isPaused || live.game.isOver) return;
    live.pause();
    this.save();
    this.pauseReason = reason;
    screens.show(this.view);
    if (reason) screens.ignoreSteering();
  }

  get goal(): string {
    return describeGoal(this.live.game);
  }

  medalsGiven(): readonly Medal[] | undefined {
    return this.keeper.medals.get(this.live.game.state.level);
  }

  resume(): void {
    if (this.saver?.hasMoved) return this.stopIfMoved();
    this.question?.stay();
    this.question = undefined;
    this.display.screens.close();
    this.readSpeed();
    this.showBest();
    this.live.resume();
  }

  /** Leaves for good, unlike the browser's Back, which leaves the game to be continued. */
  quit(): void {
    this.abandon();
    this.display.back();
  }

  /** Runs a tick that the player doesn't see or hear, and that stores nothing. */
  skipTick(presses: readonly Input[]): void {
    this.follow(this.live.step(presses));
  }

  private readonly view: View = () => (this.ending ? endScreen(this.ending) : pauseScreen(this));

  private save(): void {
    if (this.saver?.hasMoved) return;
    this.keeper.save();
    this.saver?.save();
  }

  /** What the game has earned is kept, but it can no longer be continued. */
  private abandon(): void {
    this.interrupt('');
    this.saver?.drop();
  }

  private stopIfMoved(): void {
    if (!this.saver?.hasMoved) return;
    this.interrupt('');
    this.display.screens.redraw();
  }

  private follow(events: readonly GameEvent[]): void {
    this.addOn?.afterTick?.(events);
    this.tally.note(this.live.game, events);
  }

  private afterTick(events: readonly GameEvent[]): void {
    const { live, saver, signal } = this;
    const { phase, tick } = live.game.state;
    this.follow(events);
    if (tick % TICKS_BETWEEN_SAVES === 0 && !saver?.hasMoved) saver?.save();
    if (phase === 'playing' || !events.some(({ type }) => type === 'phase')) return;
    this.save();
    if (live.game.isOver) this.showEnd();
    else showInterlude(this.display.mounted, live.game, signal);
  }

  private readSpeed(): void {
    this.speed = this.live.speed = settings.get().speed;
    this.live.assisted ||= this.speed < 1;
  }

  private showBest(): void {
    const { key, kept } = this.keeper;
    const { hud } = this.display.mounted.view;
    hud.setBest(bestScore(key), kept.score);
    hud.lastMedalLevel = kept.mazes ? mazeCount(this.live.game.setup) : 0;
  }

  private showEnd(): void {
    const { live, keeper, tally, mode, addOn } = this;
    const { screens } = this.display;
    const ended = { live, keeper, mode, figures: tally.figures, results: addOn?.results?.() };
    this.ending = new Ending({ ...ended, ...this.again.ways }, this.display, this.scenes);
    screens.show(this.view);
    screens.ignoreSteering();
  }
}

import { render } from 'lit-html';
import { clamp } from 'lodash-es';
import type { Recording } from '../../../engine/recording';
import { toTicks } from '../../../engine/units';
import { type Direction, LEFT, RIGHT, UP } from '../../../maze/direction';
import { gameKey } from '../../../formats/content-key';
import { shareOf } from '../../../formats/replay/playback';
import { differences, type Replay } from '../../../formats/replay/replay';
import { Timeline } from '../../../formats/replay/timeline';
import { element } from '../../../play/dom';
import type { Command, Device } from '../../../play/input/controls';
import { hasModifier } from '../../../play/input/keyboard';
import { timeBudget, TURN_MS } from '../../../play/time-budget';
import type { Scenes } from '../../scenes';
import type { Display, Scene } from '../../ui/scene';
import { bestScore } from '../../storage/scores';
import { nameTab } from '../title/site-games';
import { replayBar } from './replay-bar';

const SPEEDS = [0.5, 1, 2, 4, 8];
const SKIP_TICKS = toTicks(5);
/** The keys that step by a tick. They go by what they print, or else by their position. */
const STEP_KEYS = new Map([
  [',', -1],
  ['.', 1],
  ['Comma', -1],
  ['Period', 1],
]);

/** Plays back a recording. If it is a replay, its end is checked against the result it claims. */
export class ReplayScene implements Scene {
  readonly timeline: Timeline;
  private readonly barHost = element('div', 'screen-host');
  private paused = false;
  speed = 1;
  /** The part of a tick that is due and has not been played yet. */
  private owed = 0;
  /** The tick that a jump is heading for. */
  private goal: number | null = null;

  constructor(
    readonly display: Display,
    readonly replay: Recording | Replay,
    /** Whose game it is, or ''. */
    readonly player: string,
    readonly scenes: Pick<Scenes, 'beat'>,
  ) {
    this.timeline = new Timeline(replay);
  }

  enter(signal: AbortSignal): void {
    const { mounted } = this.display;
    mounted.setPhase('replay');
    nameTab(this.replay.setup);
    mounted.view.hud.setBest(bestScore(gameKey(this.replay.setup)));
    if (this.tick === this.timeline.firstTick) mounted.sound.begin();
    mounted.addControls(this.barHost, 'below', signal);
    window.addEventListener('keydown', (event) => this.keyDown(event), { signal });
    this.draw();
  }

  advance(ticks: number): void {
    const { timeline } = this;
    if (this.goal !== null) return this.headFor(this.goal);
    if (this.paused || timeline.isDone || ticks === 0) return;
    // On a heavy maze, fast playback slows down so that the page keeps answering.
    const hasTime = timeBudget(TURN_MS);
    for (
      this.owed += ticks * this.speed;
      this.owed >= 1 && hasTime() && !timeline.isDone;
      this.owed--
    ) {
      const events = timeline.step();
      if (this.speed === 1) this.display.mounted.follow(events, timeline.game);
      else this.display.mounted.view.popUp(events, timeline.game);
    }
    this.owed %= 1;
    // A game that was recorded only in part would leave its siren on.
    if (timeline.isDone && !timeline.game.isOver) this.display.mounted.sound.stop();
    this.draw();
  }

  steer(direction: Direction, device: Device): void {
    // Swipes are ignored, because dragging the slider would count as one.
    if (device === 'touch') return;
    if (direction === LEFT) this.seek(this.tick - SKIP_TICKS);
    else if (direction === RIGHT) this.seek(this.tick + SKIP_TICKS);
    else this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + (direction === UP ? 1 : -1)]);
  }

  command(command: Command): void {
    if (command === 'back') this.display.back();
    else this.togglePause();
  }

  interrupt(): void {
    if (!this.timeline.isDone) this.setPaused(true);
  }

  get tick(): number {
    return this.goal ?? this.timeline.game.state.tick;
  }

  /** What the main button would do. */
  get action(): string {
    if (this.isAtEnd) return 'Watch again';
    return this.paused && this.goal === null ? 'Play' : 'Pause';
  }

  nextSpeed(): void {
    this.setSpeed(SPEEDS.find((speed) => speed > this.speed) ?? SPEEDS[0]);
  }

  private get isAtEnd(): boolean {
    return this.goal === null && this.timeline.isDone;
  }

  private keyDown(event: KeyboardEvent): void {
    const { key, code, repeat, target } = event;
    // The game's own listener has dealt with a key that the settings give to pausing or muting.
    const action = this.display.mounted.keys.actionOf(event);
    if (action === 'pause' || action === 'mute') return;
    if (key === ' ' && !repeat && !(target instanceof HTMLButtonElement)) this.togglePause();
    if (key === 'Home') this.seek(this.timeline.firstTick);
    if (key === 'End') this.seek(this.replay.lastTick);
    const step = STEP_KEYS.get(key) ?? STEP_KEYS.get(code);
    if (step && !action && !hasModifier(event)) this.step(step);
  }

  /** Pauses, and moves on or back by so many ticks. */
  step(ticks: number): void {
    this.setPaused(true);
    this.seek(this.tick + ticks);
  }

  /** Pausing during a jump stops at the place that the jump has reached. */
  togglePause(): void {
    if (this.goal !== null) {
      this.goal = null;
      return this.setPaused(true);
    }
    if (!this.isAtEnd) return this.setPaused(!this.paused);
    this.seek(this.timeline.firstTick);
    this.setPaused(false);
  }

  private setPaused(paused: boolean): void {
    this.paused = paused;
    this.display.mounted.sound.setPaused(paused);
    this.draw();
  }

  private setSpeed(speed = this.speed): void {
    this.speed = speed;
    if (speed !== 1) this.display.mounted.sound.stop();
    this.draw();
  }

  seek(tick: number): void {
    this.owed = 0;
    this.display.mounted.sound.stop();
    this.display.mounted.view.clearPopups();
    this.headFor(clamp(tick, this.timeline.firstTick, this.replay.lastTick));
  }

  private headFor(tick: number): void {
    const hasTime = timeBudget(TURN_MS);
    do this.goal = this.timeline.seek(tick, 1) ? null : tick;
    while (this.goal !== null && hasTime());
    this.draw();
  }

  private draw(): void {
    const { paused, speed, isAtEnd } = this;
    const { game } = this.timeline;
    const isStill = paused || this.goal !== null || (isAtEnd && !game.isOver);
    this.display.mounted.view.draw(game, {
      rate: isStill ? 0 : speed,
      ready: game.state.phase === 'ready',
    });
    render(replayBar(this), this.barHost);
  }

  caption(): string {
    const { replay } = this;
    const { game } = this.timeline;
    const name = game.setup.pack.title?.trim() || game.rules.name;
    if (this.goal !== null) {
      // Steps of ten keep a screen reader from reading out every per cent.
      return `Skipping ahead: ${Math.floor(shareOf(game.state.tick, this.goal) * 10) * 10}%`;
    }
    if (!this.isAtEnd) {
      if (replay.targets) return `Programmed ghosts in ${name}`;
      return replay.assisted ? `${name} replay, assisted` : `${name} replay`;
    }
    if ('result' in replay && differences(replay, game).length > 0) {
      return 'Not the result it claims';
    }
    if (!game.isOver) return 'End of the replay';
    return game.state.phase === 'won' ? 'Game won' : 'Game over';
  }
}

import { eatDot, runEnergizer } from './dots';
import { PACMAN_SEAT, type GameEvent, type Input } from './events';
import { freshGame, freshLevel, freshLife } from './fresh-state';
import { chooseFruits, runFruit } from './fruit';
import type { Ghost } from './ghost';
import { takeKey } from './keys';
import { isTimeUp } from './level-time';
import { eatGhosts, findCatcher } from './meetings';
import type { Pacman } from './pacman';
import type { RuleSet } from './rule-set';
import { runCycle } from './scatter-chase';
import { runAttack, setBack } from './score-attack';
import { type Setup, rulesOf, levelOf } from './setup';
import { buildStage, type Stage } from './stage';
import { copyOf, type GameState, type Phase } from './state';
import { HALF_CELL, toTicks } from './units';

/** How long each phase holds play. */
export const HOLD_TICKS: Readonly<Partial<Record<Phase, number>>> = {
  ready: toTicks(1),
  dying: toTicks(1.6),
  cleared: toTicks(2),
};

const NOTHING: readonly never[] = [];

/** The simulation. The same setup and inputs give the same game, tick for tick, anywhere. */
export class Game {
  readonly rules: RuleSet;
  state: GameState;
  stage: Stage;
  pacman!: Pacman;
  ghosts!: Ghost[];
  private events: readonly GameEvent[] = NOTHING;

  /** Throws `UnplayableLevel`, as does a tick that moves on to a level with errors. */
  constructor(readonly setup: Setup) {
    this.rules = rulesOf(setup);
    this.stage = this.stageFor(setup.startLevel);
    this.state = freshGame(this.rules, this.stage, setup.startLevel, setup.seed);
    chooseFruits(this);
    this.bindCharacters();
  }

  get isOver(): boolean {
    return this.state.phase === 'won' || this.state.phase === 'lost';
  }

  /** Whether the next tick moves the characters. */
  get isMoving(): boolean {
    return this.state.phase === 'playing' && this.state.hold === 0;
  }

  /** What everyone's speed is multiplied by, in per cent. */
  get pace(): number {
    return 100 + (this.state.attack?.speedUps ?? 0) * (this.rules.scoreAttack?.speedUpPercent ?? 0);
  }

  private get isLastLevel(): boolean {
    return this.state.level >= (this.rules.lastLevel ?? Infinity);
  }

  /** One of the stage's speeds, at the game's pace. */
  paced(speed: number): number {
    return Math.min(HALF_CELL, Math.ceil((speed * this.pace) / 100));
  }

  /** Takes the presses since the last tick, moves the game on by 1/60 s, and says what happened. */
  tick(inputs: readonly Input[] = NOTHING): readonly GameEvent[] {
    if (this.isOver) return NOTHING;
    this.events = NOTHING;
    this.state.tick++;
    for (const input of inputs) this.press(input);
    if (this.state.hold === 0) this.play();
    else this.hold();
    return this.events;
  }

  /** Runs the opening ready pause, so that the next tick is tick 0. */
  skipOpening(): this {
    while (this.state.tick < -1) this.tick();
    return this;
  }

  snapshot(): GameState {
    return copyOf(this.state);
  }

  restore(snapshot: GameState): void {
    if (snapshot.level !== this.state.level) this.stage = this.stageFor(snapshot.level);
    this.state = copyOf(snapshot);
    this.bindCharacters();
  }

  emit(event: GameEvent): void {
    this.events = [...this.events, event];
  }

  /** Adds to the score, and gives the extra life on passing its mark. */
  award(points: number): void {
    const { state } = this;
    const mark = this.rules.extraLifeAt;
    if (mark !== null && state.score < mark && state.score + points >= mark) {
      state.lives++;
      this.emit({ type: 'extra-life' });
    }
    state.score += points;
  }

  private press({ seat, direction }: Input): void {
    const { state } = this;
    const ghost = this.rules.playersSteerGhosts && this.ghosts.find((one) => one.seat === seat);
    if (ghost) {
      state.steeredSeats = state.steeredSeats.filter((taken) => taken !== seat);
      if (direction !== null) {
        state.steeredSeats = [...state.steeredSeats, seat].sort((a, b) => a - b);
      }
    }
    if (direction === null || state.phase === 'dying' || state.phase === 'cleared') return;
    if (ghost) ghost.steer(direction);
    else if (seat === PACMAN_SEAT) this.pacman.steer(direction);
  }

  private play(): void {
    const { attack } = this.state;
    this.state.levelTicks++;
    runEnergizer(this);
    this.pacman.move();
    this.stage.variant.onTick?.(this);
    eatDot(this);
    takeKey(this);
    runCycle(this);
    runFruit(this);
    runAttack(this);
    for (const ghost of this.ghosts) ghost.move();
    eatGhosts(this);
    if (attack ? !isTimeUp(this) : this.state.remaining > 0) this.checkLoss();
    // The end of a score attack's clock is the end of the game, unless a pack has another maze.
    else this.enter(attack && this.isLastLevel ? 'won' : 'cleared');
  }

  /** A catch or the level's clock costs a life, and both together cost one. */
  private checkLoss(): void {
    const ghost = findCatcher(this);
    if (ghost < 0 && !isTimeUp(this)) return;
    this.state.lives--;
    this.state.livesLost++;
    if (this.state.attack) setBack(this.state.attack);
    this.emit(ghost < 0 ? { type: 'time-up' } : { type: 'caught', ghost });
    this.enter('dying');
  }

  private hold(): void {
    this.stage.variant.onHold?.(this);
    if (--this.state.hold === 0) this.endHold();
  }

  private endHold(): void {
    const { phase, lives, level } = this.state;
    if (phase === 'ready') this.enter('playing');
    if (phase === 'dying') {
      if (lives === 0) this.enter('lost');
      else this.startNextLife();
    }
    if (phase === 'cleared') {
      if (this.isLastLevel) this.enter('won');
      else this.startLevel(level + 1);
    }
  }

  private startNextLife(): void {
    this.reset(freshLife(this.rules, this.stage));
    this.stage.variant.onNextLife?.(this);
  }

  private startLevel(level: number): void {
    this.stage = this.stageFor(level);
    this.reset({ level, ...freshLevel(this.rules, this.stage) });
    chooseFruits(this);
  }

  private reset(fresh: Partial<GameState>): void {
    Object.assign(this.state, fresh);
    this.bindCharacters();
    this.enter('ready');
  }

  private enter(phase: Phase): void {
    this.state.phase = phase;
    this.state.hold = HOLD_TICKS[phase] ?? 0;
    this.emit({ type: 'phase', phase });
  }

  private stageFor(number: number): Stage {
    return buildStage(this.rules, levelOf(this.setup, number), number);
  }

  private bindCharacters(): void {
    const { state, stage } = this;
    this.pacman = stage.variant.newPacman(this, state.pacman);
    this.ghosts = stage.ghosts.map((role, index) =>
      stage.variant.newGhost(this, state.ghosts[index], role),
    );
  }
}

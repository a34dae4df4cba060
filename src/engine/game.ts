import { copyState } from './copy-state';
import { runEnergizer, takeItem } from './dots';
import { runEffects } from './effects';
import { PACMAN_SEAT, type GameEvent, type Input } from './events';
import { freshGame, freshLevel, freshLife } from './fresh-state';
import { chooseFruits, runFruit } from './fruit';
import { Ghost } from './ghost';
import { eatGhosts, findCatcher } from './meetings';
import { Pacman } from './pacman';
import type { RuleSet } from './rule-set';
import { runCycle } from './scatter-chase';
import { type Setup, rulesOf, levelOf } from './setup';
import { buildStage, type Stage } from './stage';
import type { GameState, Phase } from './state';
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
  /** The callback that `tick` was given. A ghost calls it just before it chooses among several exits. */
  atJunction?: (ghost: Ghost) => void;
  private events: readonly GameEvent[] = NOTHING;

  /**
   * Throws `UnplayableLevel` if the first level has errors. For a later level, `tick` throws it.
   * Only `copy` gives an `original`.
   */
  constructor(
    readonly setup: Setup,
    original?: Game,
  ) {
    const { startLevel, seed } = setup;
    this.rules = original?.rules ?? rulesOf(setup);
    this.stage = original?.stage ?? this.stageFor(startLevel);
    this.state = original?.snapshot() ?? freshGame(this.rules, this.stage, startLevel, seed);
    this.bindCharacters();
    if (!original) this.prepareLevel();
  }

  get isOver(): boolean {
    return this.state.phase === 'won' || this.state.phase === 'lost';
  }

  /** Whether the level that is on has been won. */
  get isGoalReached(): boolean {
    return this.state.phase === 'cleared' || this.state.phase === 'won';
  }

  /** Whether the next tick moves the characters. */
  get isMoving(): boolean {
    return this.state.phase === 'playing' && this.state.hold === 0;
  }

  /** What everyone's speed is multiplied by, in per cent. */
  get pace(): number {
    return this.stage.hooks.pace?.(this, 100) ?? 100;
  }

  /** How much is left to do on this level: the number of dots, unless a mechanic sets another goal. */
  get toGoal(): number {
    const { remaining } = this.state;
    return this.stage.hooks.toGoal?.(this, remaining) ?? remaining;
  }

  get isLastLevel(): boolean {
    return this.state.level >= (this.rules.lastLevel ?? Infinity);
  }

  /** Multiplies a speed by the game's pace. */
  paced(speed: number): number {
    return Math.min(HALF_CELL, Math.ceil((speed * this.pace) / 100));
  }

  /** Takes the presses since the last tick, moves the game on by 1/60 s, and says what happened. */
  tick(inputs: readonly Input[] = NOTHING, atJunction?: Game['atJunction']): readonly GameEvent[] {
    if (this.isOver) return NOTHING;
    this.events = NOTHING;
    this.state.tick++;
    for (const input of inputs) this.press(input);
    this.atJunction = atJunction;
    if (this.state.hold === 0) this.play();
    else this.hold();
    this.atJunction = undefined;
    return this.events;
  }

  /** Runs the opening ready pause, so that the next tick is tick 0. */
  skipOpening(): this {
    while (this.state.tick < -1) this.tick();
    return this;
  }

  /** A game that goes its own way from here. It shares the rules and the maze, which never change. */
  copy(): Game {
    return new Game(this.setup, this);
  }

  snapshot(): GameState {
    return copyState(this.state);
  }

  restore(snapshot: GameState): void {
    if (snapshot.level !== this.state.level) this.stage = this.stageFor(snapshot.level);
    this.state = copyState(snapshot);
    this.bindCharacters();
  }

  emit(event: GameEvent): void {
    this.events = [...this.events, event];
  }

  /** What a dot, an energizer or a ghost scores just now, given what the rule set gives for it. */
  worthOf(what: 'dot' | 'energizer' | 'ghost', points: number): number {
    return this.stage.hooks.points?.(this, points, what) ?? points;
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

  /** One tick of play. */
  private play(): void {
    const { hooks } = this.stage;
    this.state.levelTicks++;
    runEnergizer(this);
    runEffects(this);
    this.pacman.move();
    hooks.onTick?.(this);
    takeItem(this);
    runCycle(this);
    runFruit(this);
    hooks.beforeGhostsMove?.(this);
    for (const ghost of this.ghosts) ghost.move();
    hooks.afterGhostsMove?.(this);
    eatGhosts(this);
    if (this.toGoal > 0) this.checkLoss();
    else this.endLevel();
  }

  /** A catch costs a life, and so may a mechanic. Several causes on one tick cost one life. */
  private checkLoss(): void {
    const { hooks } = this.stage;
    const catcher = findCatcher(this);
    const cause: GameEvent | undefined = catcher
      ? { type: 'caught', ghost: catcher.role.index }
      : hooks.costsLife?.(this);
    if (!cause) return;
    this.state.lives--;
    this.state.livesLost++;
    this.state.effects = {};
    hooks.onLifeLost?.(this);
    this.emit(cause);
    this.enter('dying');
  }

  private endLevel(): void {
    this.state.effects = {};
    this.enter(this.stage.hooks.endPhase?.(this, 'cleared') ?? 'cleared');
  }

  /** One tick for which play stands still. */
  private hold(): void {
    this.stage.hooks.onHold?.(this);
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
    this.stage.hooks.onLifeStart?.(this);
  }

  private startLevel(level: number): void {
    this.stage = this.stageFor(level);
    this.reset({ level, ...freshLevel(this.rules, this.stage) });
    this.prepareLevel();
  }

  private prepareLevel(): void {
    chooseFruits(this);
    this.stage.hooks.onLifeStart?.(this);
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
    this.pacman = new Pacman(this, state.pacman);
    this.ghosts = stage.ghosts.map((role, index) => new Ghost(this, state.ghosts[index], role));
  }
}

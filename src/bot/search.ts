import { type Input, isLostLife, type TimedInput } from '../engine/events';
import { Game } from '../engine/game';
import { randomBelow, randomItem, type Seeded } from '../engine/random';
import { type Recording, timed } from '../engine/recording';
import type { Setup } from '../engine/setup';
import type { GameState } from '../engine/state';
import { bestWay, choiceCell, inputsFor, isAtCentre, pressFor } from './bot';

/** A moment to come back to, just before a choice. */
interface Checkpoint {
  readonly state: GameState;
  readonly presses: number;
  readonly stepsSinceDot: number;
}

/** Bounds the memory on a large maze. The first checkpoint always stays. */
const MAX_CHECKPOINTS = 400;

/** A setback is a return to a checkpoint. After this many with no progress, the search may give up a life. */
const SETBACKS_BEFORE_LOSING_LIFE = 40;

const LONGEST_DETOUR = 6;
/** A search is stuck after a step for each floor cell without a dot, and this many more. */
const SPARE_STEPS = 100;

/** Lets the bot play. When it is caught or stuck, restores a checkpoint and tries a detour. */
export class Search {
  readonly game: Game;
  private readonly inputs: TimedInput[] = [];
  private readonly checkpoints: Checkpoint[] = [];
  /** Its own random generator, so that the game's is left alone. */
  private readonly rng: Seeded = { random: 1 };
  private fewestRemaining = Infinity;
  private setbacks = 0;
  private detourSteps = 0;
  private stepsSinceDot = 0;

  constructor(
    setup: Setup,
    private readonly mayLoseLives: boolean,
  ) {
    this.game = new Game(setup).skipOpening();
    this.save();
  }

  get recording(): Recording {
    const { setup, state } = this.game;
    return { setup, inputs: this.inputs, lastTick: state.tick, assisted: false };
  }

  tick(): void {
    const { game } = this;
    const remaining = game.toGoal;
    const inputs = isAtCentre(game) ? this.choose() : [];
    this.inputs.push(...timed(game, inputs));
    const events = game.tick(inputs);
    const isCaught = events.some(isLostLife);

    if (game.toGoal < remaining || events.some(({ type }) => type === 'key')) {
      this.stepsSinceDot = 0;
    }
    if (
      isCaught &&
      this.mayLoseLives &&
      this.setbacks >= SETBACKS_BEFORE_LOSING_LIFE &&
      game.state.lives > 0
    ) {
      this.setbacks = 0;
    } else if (isCaught || this.stepsSinceDot > game.stage.maze.floor.length + SPARE_STEPS) {
      this.goBack();
    }
  }

  private choose(): Input[] {
    const { game } = this;
    const exits = game.pacman.paths.exits(choiceCell(game));
    this.save();
    this.stepsSinceDot++;
    const isDetour = this.detourSteps-- > 0 && exits.length > 0;
    return inputsFor(pressFor(game, isDetour ? randomItem(this.rng, exits) : bestWay(game)));
  }

  private save(): void {
    const { game, inputs, stepsSinceDot, checkpoints } = this;
    checkpoints.push({ state: game.snapshot(), presses: inputs.length, stepsSinceDot });
    if (checkpoints.length > MAX_CHECKPOINTS) checkpoints.splice(1, 1);
  }

  /** Restores a random checkpoint, from farther back the more setbacks there have been. */
  private goBack(): void {
    const { game, checkpoints, rng } = this;
    this.setbacks = game.toGoal < this.fewestRemaining ? 1 : this.setbacks + 1;
    this.fewestRemaining = Math.min(this.fewestRemaining, game.toGoal);

    const index = Math.max(0, checkpoints.length - 1 - randomBelow(rng, 8 + 2 * this.setbacks));
    const { state, presses, stepsSinceDot } = checkpoints[index];
    checkpoints.length = Math.max(1, index);
    game.restore(state);
    this.inputs.length = presses;
    this.stepsSinceDot = stepsSinceDot;
    this.detourSteps = 1 + randomBelow(rng, LONGEST_DETOUR);
  }
}

import { type GameEvent, type Input, isLostLife } from '../engine/events';
import { Game } from '../engine/game';
import { randomBelow, randomItem, type Seeded } from '../engine/random';
import type { Setup } from '../engine/setup';
import { copyOf, type GhostState } from '../engine/state';
import { TICKS_PER_SECOND, toTicks } from '../engine/units';
import { bestWay, inputsFor, isTimeToChoose, safeWaysOn } from './bot';
import { pressFor } from './moments';
import { isOnItsRound } from './planner/forecast';

export const HUMAN_REACTION_TICKS = toTicks(0.25);

/** One choice in so many is any safe way forward. Without that, most seeds would play alike. */
const RANDOM_TURN_ODDS = 25;

/** Each life opens with this many random choices, so that it doesn't repeat the last one. */
const OPENING_RANDOM_TURNS = 12;

/** A game played by a fallible bot: it sometimes turns at random, and is late to see a ghost turn or a trap change. */
export class Trial {
  readonly game: Game;
  /** The game as the bot believes it to be. */
  private readonly belief: Game;
  private readonly rng: Seeded;
  private randomTurnsDue = OPENING_RANDOM_TURNS;
  /** The ghosts on each of the last ticks. The bot sees only the oldest. */
  private sightings: GhostState[][] = [];

  constructor(
    setup: Setup,
    private readonly reactionTicks: number,
  ) {
    this.game = new Game(setup).skipOpening();
    this.belief = new Game(setup);
    this.rng = { random: ~setup.seed };
  }

  get isDone(): boolean {
    return this.game.isOver || this.game.isGoalReached;
  }

  tick(): readonly GameEvent[] {
    const { game } = this;
    if (!game.isMoving) this.sightings = [];
    else if (this.sightings.push(copyOf(game.state.ghosts)) > this.reactionTicks + 1) {
      this.sightings.shift();
    }
    const events = game.tick(isTimeToChoose(game) ? this.choose() : []);
    if (events.some(isLostLife)) this.randomTurnsDue = OPENING_RANDOM_TURNS;
    return events;
  }

  private choose(): Input[] {
    const { game, belief, rng } = this;
    // A steered ghost with no key pressed carries straight on, as a person would expect it to.
    const steeredSeats = game.ghosts
      .filter((ghost) => !isOnItsRound(ghost))
      .map(({ seat }) => seat);
    belief.restore({ ...game.state, ghosts: this.sightings[0], steeredSeats });
    this.misjudgeTraps();
    for (let late = 1; late < this.sightings.length; late++) {
      for (const ghost of belief.ghosts) ghost.move();
    }
    this.expectSleepersToWake();
    const isRandom = this.randomTurnsDue-- > 0 || randomBelow(rng, RANDOM_TURN_ODDS) === 0;
    const onward = isRandom ? safeWaysOn(belief) : [];
    return inputsFor(pressFor(game, onward.length > 0 ? randomItem(rng, onward) : bestWay(belief)));
  }

  /** It knows that a step on a sleeper's shaded floor wakes it, without waiting to see it move. */
  private expectSleepersToWake(): void {
    for (const { role, state } of this.belief.ghosts) {
      if (state.status === 'asleep') {
        Object.assign(state, copyOf(this.game.state.ghosts[role.index]));
      }
    }
  }

  /** It sees traps go on and off late, by up to its reaction time. How late changes each second. */
  private misjudgeTraps(): void {
    const { notes } = this.belief.state.pacman;
    if (notes.lifeTicks === undefined) return;
    const second = Math.floor(this.game.state.tick / TICKS_PER_SECOND);
    const lateness = randomBelow(
      { random: (this.game.setup.seed << 16) + second },
      this.reactionTicks + 1,
    );
    notes.lifeTicks = Math.max(0, notes.lifeTicks - lateness);
  }
}

/** The same game with lives to spare, so that a trial runs until the level is clear. */
export function withEndlessLives(setup: Setup): Setup {
  const { rules, pack } = setup;
  const lives = Number.MAX_SAFE_INTEGER;
  return {
    ...setup,
    rules: { ...rules, lives, extraLifeAt: null },
    pack: { ...pack, lives },
  };
}

import { type GameEvent, type Input, PACMAN_SEAT, type TimedInput } from '../../engine/events';
import { Game } from '../../engine/game';
import { type GivenTarget, tickWithTargets } from '../../engine/given-targets';
import { isStraightOn, type Recording } from '../../engine/recording';
import { Step } from '../../engine/step';
import type { Direction } from '../../maze/direction';
import type { Point } from '../../maze/point';

/** Gives a hunting ghost its target, or null to leave it to its personality. It is shown a copy of the game. */
export type TargetGiver = (shown: RecordedGame, ghost: number) => Point | null;

/** The presses and targets so far, newest first. Copies share the list, so a copy costs the same at any tick. */
interface History {
  readonly last: TimedInput | GivenTarget;
  readonly earlier?: History;
}

/** A game that programs play, in the library, the arena or the element. It records itself, and is cheap to copy. */
export class RecordedGame {
  private history?: History;
  /** A game in which a program was asked for targets isn't ranked, whatever the answers were. */
  private hasGivenTargets: boolean;
  private isAsking = false;

  constructor(
    readonly game: Game,
    public giver?: TargetGiver,
  ) {
    this.hasGivenTargets = giver !== undefined;
  }

  get recording(): Recording {
    const inputs: TimedInput[] = [];
    const targets: GivenTarget[] = [];
    for (let list = this.history; list; list = list.earlier) {
      if ('target' in list.last) targets.push(list.last);
      else inputs.push(list.last);
    }
    return {
      setup: this.game.setup,
      inputs: inputs.reverse(),
      ...(this.hasGivenTargets && { targets: targets.reverse() }),
      lastTick: this.game.state.tick,
      assisted: false,
    };
  }

  /** Runs one tick. If the giver throws, the tick still runs to its end before the error is passed on. */
  tick(presses?: readonly Input[]): readonly GameEvent[] {
    const { game, giver } = this;
    if (this.isAsking) {
      throw new Error(
        "A ghostTarget can't move the game that asks it. Use the one that it's given.",
      );
    }
    if (game.isOver) return [];
    if (presses?.some((press) => !isStraightOn(press, game))) {
      const tick = game.state.tick + 1;
      for (const { seat, direction } of presses) this.record({ tick, seat, direction });
    }
    return giver ? this.tickAsking(giver, presses) : game.tick(presses);
  }

  /** Presses a direction, if one is given, and runs one step. It stops early after `lastTick`. */
  step(direction?: Direction, lastTick = Infinity): GameEvent[] {
    const step = new Step(this.game);
    const events = [...this.tick(pressOf(direction))];
    while (!step.hasEnded() && this.game.state.tick < lastTick) {
      for (const event of this.tick()) events.push(event);
    }
    return events;
  }

  /** A copy made while the giver is being asked has no giver, or a search in it would recurse without end. */
  copy(): RecordedGame {
    const twin = new RecordedGame(this.game.copy(), this.isAsking ? undefined : this.giver);
    twin.history = this.history;
    twin.hasGivenTargets = this.hasGivenTargets;
    if (this.isAsking) twin.forgetTargets();
    return twin;
  }

  /** Leaves every ghost to its personality, from the next tick until the giver says otherwise. */
  forgetTargets(): void {
    const { ghosts, tick } = this.game.state;
    ghosts.forEach((state, ghost) => {
      if (state.givenTarget) this.record({ tick: tick + 1, ghost, target: null });
      state.givenTarget = undefined;
    });
  }

  private tickAsking(giver: TargetGiver, presses: readonly Input[] = []): readonly GameEvent[] {
    this.hasGivenTargets = this.isAsking = true;
    try {
      const ask = (ghost: number): Point | null => giver(this.copy(), ghost);
      const { events, changes, errors } = tickWithTargets(this.game, presses, ask);
      for (const change of changes) this.record(change);
      if (errors.length > 0) throw errors[0];
      return events;
    } finally {
      this.isAsking = false;
    }
  }

  private record(last: History['last']): void {
    this.history = { last, earlier: this.history };
  }
}

/** The eater's press of a direction, as a tick takes it. */
export function pressOf(direction?: Direction): Input[] | undefined {
  return direction === undefined ? undefined : [{ seat: PACMAN_SEAT, direction }];
}

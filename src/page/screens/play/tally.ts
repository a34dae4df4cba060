import { countBy, sum } from 'lodash-es';
import { type GameEvent, isLostLife } from '../../../engine/events';
import type { Game } from '../../../engine/game';

/** What a whole game came to. */
export interface RunFigures {
  /** The ticks of play, without the pauses between lives and mazes. */
  readonly ticks: number;
  readonly dots: number;
  /** The things that were taken, which are tiles of the game's own. */
  readonly things: number;
  readonly ghosts: number;
  readonly fruit: number;
  readonly livesLost: number;
}

/** Counts a game's figures as it is played. Whatever is rewound is left out. */
export class Tally {
  private readonly events: { tick: number; type: string }[] = [];
  /** The ticks of play in each level. */
  private readonly levelTicks: number[] = [];

  /** Call it after every tick. */
  note({ state }: Game, events: readonly GameEvent[]): void {
    const { tick, level, levelTicks } = state;
    while ((this.events.at(-1)?.tick ?? -Infinity) >= tick) this.events.pop();
    for (const event of events) {
      this.events.push({ tick, type: isLostLife(event) ? 'life-lost' : event.type });
    }
    this.levelTicks.length = level;
    this.levelTicks[level - 1] = levelTicks;
  }

  get figures(): RunFigures {
    const counts = countBy(this.events, 'type');
    const count = (type: string): number => counts[type] ?? 0;
    return {
      ticks: sum(this.levelTicks),
      dots: count('dot') + count('energizer'),
      things: count('thing'),
      ghosts: count('ghost-eaten'),
      fruit: count('fruit'),
      livesLost: count('life-lost'),
    };
  }
}

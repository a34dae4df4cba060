import { performance } from 'node:perf_hooks';
import { sortBy } from 'lodash-es';
import type { RoomLimits } from './limits';

/** The middle of this many samples counts, so that a pause or two isn't taken for overload. */
const SAMPLES = 5;
/** `limits.gameLoad` weighs as much as measuring this many games. */
const ASSUMED_GAMES = 50;

interface Sample {
  /** The share of the time for which the thread was busy, from 0 to 1. */
  readonly load: number;
  readonly games: number;
}

/** Judges how many rooms the thread can run on time, from how busy its games have kept it. */
export class Capacity {
  private samples: Sample[] = [];
  private mark = performance.eventLoopUtilization();

  constructor(private readonly limits: Pick<RoomLimits, 'fewRooms' | 'gameLoad' | 'load'>) {}

  /** The rooms that fit if every one has a game on, as those that are in a lobby soon will. */
  get rooms(): number {
    const { fewRooms, gameLoad, load: mostLoad } = this.limits;
    const middle = sortBy(this.samples, 'load').at(this.samples.length >> 1);
    const { load, games } = middle ?? { load: 0, games: 0 };
    const loadOfOne = (load + gameLoad * ASSUMED_GAMES) / (games + ASSUMED_GAMES);
    return Math.max(fewRooms, Math.floor(games + (mostLoad - load) / loadOfOne));
  }

  /** Measures the time since the last call, through which this many games were on. */
  measure(games: number): void {
    const now = performance.eventLoopUtilization();
    this.add({ load: performance.eventLoopUtilization(now, this.mark).utilization, games });
    this.mark = now;
  }

  add(sample: Sample): void {
    this.samples = [...this.samples.slice(1 - SAMPLES), sample];
  }
}

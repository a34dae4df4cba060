import { performance } from 'node:perf_hooks';
import { sortBy } from 'lodash-es';
import type { RoomLimits } from './limits';

/** The median of this many samples is used, so that a pause or two isn't taken for overload. */
const SAMPLES = 5;
/** In the estimate, `limits.gameLoad` has the same weight as this many measured games. */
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

  /** How many rooms fit if every one has a game on. A room in its lobby will soon have one. */
  get rooms(): number {
    const { fewRooms, gameLoad, load: mostLoad } = this.limits;
    const middle = sortBy(this.samples, 'load').at(this.samples.length >> 1);
    const { load, games } = middle ?? { load: 0, games: 0 };
    const loadOfOne = (load + gameLoad * ASSUMED_GAMES) / (games + ASSUMED_GAMES);
    return Math.max(fewRooms, Math.floor(games + (mostLoad - load) / loadOfOne));
  }

  /** Records how busy the thread has been since the last call, while this many games were on. */
  measure(games: number): void {
    const now = performance.eventLoopUtilization();
    this.add({ load: performance.eventLoopUtilization(now, this.mark).utilization, games });
    this.mark = now;
  }

  add(sample: Sample): void {
    this.samples = [...this.samples.slice(1 - SAMPLES), sample];
  }
}

// A level as the search sees it: regions, and the prizes that lie in them.
import { memoize, uniq } from 'lodash-es';
import { isDeadlyTo } from '../../maze/own-tiles';
import { ALL_LOCKS, LOCKS, type Locks } from '../../maze/tiles';
import { type Lives, livesIn, pointsOf } from './lives';
import { type Region, type Regions, regionsOf } from './regions';
import type { Spots } from './spots';
import type { Terms } from './terms';

/** A set of prizes, as bits. */
export type Prizes = bigint;

/** All that matters in one region while the gates are shut. Whoever takes any of it can take the rest. */
export interface Prize {
  readonly bit: Prizes;
  lives: number;
  points: number;
  /** The locks that it has keys of. */
  keys: Locks;
  /** One of its cells that the goals ask for, if it has any. */
  neededCell?: number;
}

export interface Contents {
  readonly prizes: readonly Prize[];
  readonly bits: Prizes;
  readonly hasExit: boolean;
  readonly isDeadly: boolean;
}

export class Course {
  readonly prizeCount: number;
  readonly needed: Prizes;
  private readonly prizeAt = new Map<number, Prize>();
  private readonly keys: readonly Prizes[];
  private readonly usedLocks: Locks;
  private readonly knownRegions: Regions[] = [];

  constructor(
    readonly terms: Terms,
    readonly spots: Spots,
    readonly lives: Lives,
    neededCells: readonly number[],
  ) {
    const { tiles, usedTiles } = terms.maze;
    this.usedLocks = usedTiles.reduce((locks, { gate = 0 }) => locks | gate, 0);
    const { bySpot } = this.regions(0);
    const needed = new Set(neededCells);
    const prizes = new Map<Region | number, Prize>();
    const prizeFor = (cell: number, holder: Region | number): Prize => {
      const prize = prizes.get(holder) ?? {
        bit: 1n << BigInt(prizes.size),
        lives: 0,
        points: 0,
        keys: 0,
      };
      prizes.set(holder, prize);
      this.prizeAt.set(cell, prize);
      prize.keys |= (tiles[cell].key ?? 0) & this.usedLocks;
      if (needed.has(cell)) prize.neededCell ??= cell;
      return prize;
    };

    spots.cells.forEach((cell, spot) => {
      const gained = lives.most > 1 ? livesIn(tiles[cell]) : 0;
      const points = lives.extraAt < Infinity ? pointsOf(terms, tiles[cell]) : 0;
      if (this.prizeAt.has(cell) || !(needed.has(cell) || tiles[cell].key || gained || points)) {
        return;
      }
      // A cell with several spots may lie in several regions, so it is a prize by itself.
      const prize = prizeFor(cell, spots.timed.has(cell) ? cell : bySpot[spot]);
      prize.lives += gained;
      prize.points += points;
    });
    // What no spot reaches is one prize, which he never gets.
    for (const cell of [...needed, ...terms.maze.pickups.filter((at) => tiles[at].key)]) {
      if (!this.prizeAt.has(cell)) prizeFor(cell, -1);
    }

    const all = [...prizes.values()];
    this.prizeCount = all.length;
    this.needed = bitsOf(all.filter(({ neededCell }) => neededCell !== undefined));
    this.keys = LOCKS.map((lock) => bitsOf(all.filter(({ keys }) => keys & lock)));
  }

  regions(open: Locks): Regions {
    const locks = open & this.usedLocks;
    return (this.knownRegions[locks] ??= regionsOf(this.terms.maze, this.spots, locks));
  }

  locksOpenWith(taken: Prizes): Locks {
    const hasAll = (keys: Prizes): boolean => (taken & keys) === keys;
    return LOCKS.reduce((open, lock, index) => (hasAll(this.keys[index]) ? open | lock : open), 0);
  }

  readonly contentsOf = memoize((region: Region): Contents => {
    const cells = region.spots.map((spot) => this.spots.cells[spot]);
    const { tiles } = this.terms.maze;
    const prizes = uniq(cells.map((cell) => this.prizeAt.get(cell))).filter(
      (one) => one !== undefined,
    );
    return {
      prizes,
      bits: bitsOf(prizes),
      hasExit: cells.some((cell) => tiles[cell].own?.exit),
      isDeadly: cells.some((cell) => isDeadlyTo('pacman', tiles[cell])),
    };
  });

  /** The prizes that Pacman could still get to from a spot in this life, if every gate opened. */
  prizesAhead(spot: number): Prizes {
    return this.outlooks().get(this.regions(ALL_LOCKS).bySpot[spot])?.ahead ?? 0n;
  }

  /**
   * Groups of needed prizes that each take a life of their own. No region leads to another that is
   * as many needed prizes from the end of the road, so those are grouped.
   */
  readonly rivals = memoize((): Prize[][] => {
    const groups: Prize[][] = [];
    for (const { rank, prize } of this.outlooks().values()) {
      if (prize) (groups[rank - 1] ??= []).push(prize);
    }
    return groups.filter(({ length }) => length > 1);
  });

  private readonly outlooks = memoize((): Map<Region, Outlook> => {
    const outlooks = new Map<Region, Outlook>();
    for (const region of this.regions(ALL_LOCKS).all) {
      const { bits, prizes } = this.contentsOf(region);
      const prize = prizes.find(
        ({ neededCell }) => neededCell !== undefined && !this.spots.timed.has(neededCell),
      );
      const beyond = [...region.next].flatMap((next) => outlooks.get(next) ?? []);
      outlooks.set(region, {
        ahead: beyond.reduce((all, { ahead }) => all | ahead, bits),
        rank: beyond.reduce((most, { rank }) => Math.max(most, rank), 0) + (prize ? 1 : 0),
        prize,
      });
    }
    return outlooks;
  });
}

/** What lies in and beyond a region while every gate is open. */
interface Outlook {
  readonly ahead: Prizes;
  /** The most regions with a needed prize that one walk from it passes. */
  readonly rank: number;
  /** One of its own needed prizes. */
  readonly prize?: Prize;
}

function bitsOf(prizes: readonly Prize[]): Prizes {
  return prizes.reduce((bits, { bit }) => bits | bit, 0n);
}

import { resolve } from 'node:path';
import { times } from 'lodash-es';
import type { Level } from '../../engine/level';
import { JobThread, TooCostly } from '../job-thread';
import { Refused } from '../refused';
import type { RoomLimits } from './limits';
import { MatchDriver, type MatchOrder, type MatchReport } from './match-driver';
import { RequestRefused } from './player';

export interface CheckedMaze {
  readonly level: Level;
  /** How many of its ghosts players can steer. */
  readonly ghostSeats: number;
  /** Whether the bot would play it with the planner, whose ticks are slow even on a small maze. */
  readonly needsPlanner: boolean;
}

export type MazeVerdict = CheckedMaze | { error: string };

/** A room's handle on its game, in whichever thread that runs. */
export interface RunningMatch {
  take(order: MatchOrder): void;
  /** Frees the game's thread. The game reports nothing after this. */
  close(): void;
}

/** Such a thread answers null if it was restarted, and so has lost its game. */
type MatchThread = JobThread<MatchOrder, MatchReport[] | null>;

/** Keeps the work that grows with a maze's size away from the thread that runs the rooms. */
export class RoomThreads {
  private readonly checker: JobThread<string, MazeVerdict>;
  private readonly matchThreads: MatchThread[];
  private readonly free: MatchThread[];

  /** No thread starts before its first job. */
  constructor(
    buildFolder: string,
    private readonly limits: RoomLimits,
  ) {
    const file = (name: string): string => resolve(buildFolder, `cli/${name}.worker.cjs`);
    this.checker = new JobThread(file('maze'), limits.mazeThread);
    this.matchThreads = times(
      limits.largeGames,
      () => new JobThread(file('match'), limits.matchThread),
    );
    this.free = [...this.matchThreads];
  }

  /** Reads a host's level, or throws `RequestRefused`. */
  async checkMaze(value: unknown): Promise<CheckedMaze> {
    const verdict = await this.checker.run(toJson(value)).catch(refuseIfOverLimit);
    if ('error' in verdict) throw unplayable(verdict.error);
    return verdict;
  }

  /** Finds a thread for a game, or throws `RequestRefused`. A small, plain maze stays on the main thread. */
  openMatch(
    { level: { map }, needsPlanner }: Omit<CheckedMaze, 'ghostSeats'>,
    report: (report: MatchReport) => void,
    fail: (error: unknown) => void,
  ): RunningMatch {
    if (!needsPlanner && map.length * map[0].length <= this.limits.smallMazeCells) {
      const driver = new MatchDriver(report);
      return { take: (order) => driver.take(order), close: () => undefined };
    }
    const thread = this.free.pop();
    if (!thread) {
      throw new RequestRefused(
        'Too many large mazes, or mazes with rules of their own, are in play. Wait, or pick a small, plain one.',
      );
    }
    let isOpen = true;
    return {
      take: (order) =>
        void thread
          .run(order)
          .then((reports) => {
            if (!reports) throw new Error("The game's thread has ended.");
            for (const one of reports) if (isOpen) report(one);
          })
          .catch((error) => isOpen && fail(error)),
      close: () => {
        isOpen = false;
        this.free.push(thread);
      },
    };
  }

  async close(): Promise<void> {
    await Promise.all([this.checker, ...this.matchThreads].map((thread) => thread.close()));
  }
}

/** A level goes to its thread as JSON, because copying a deeply nested value would end the thread. */
function toJson(value: unknown): string {
  try {
    return JSON.stringify(value ?? null);
  } catch {
    throw unplayable('It is nested too deeply.');
  }
}

function refuseIfOverLimit(error: unknown): never {
  if (error instanceof TooCostly) throw unplayable(`Checking it took over ${error.limit}.`);
  throw error instanceof Refused ? new RequestRefused(error.message) : error;
}

function unplayable(cause: string): RequestRefused {
  return new RequestRefused(`That maze can't be played. ${cause}`);
}

// The designer's own clears in playtests. Each is a proof of its maze, for as long as that plays the same.
import { array, integer, number, object, pipe, record, string } from 'valibot';
import type { Direction } from '../../maze/direction';
import { PACMAN_SEAT } from '../../engine/events';
import type { Recording } from '../../engine/recording';
import type { Setup } from '../../engine/setup';
import { Stored } from './stored';

/** A game that starts on the maze and ends as it is cleared. */
export interface OwnClear {
  /** When it was played. */
  readonly at: number;
  /** The lives that the game began with. */
  readonly lives: number;
  readonly livesLost: number;
  /** The ticks of play, as a par counts them. */
  readonly levelTicks: number;
  readonly seed: number;
  readonly lastTick: number;
  /** Each press, as four times its tick plus its direction. */
  readonly presses: readonly number[];
}

type OwnClears = Readonly<Record<string, OwnClear>>;

/** Clears must leave room for the designer's levels, so the oldest are dropped past this size. */
export const MOST_CLEAR_CHARACTERS = 300_000;

const whole = pipe(number(), integer());

/** The best clear of each maze, by its `playKey` and its number in its pack. */
export const ownClears = new Stored<OwnClears>({
  name: 'playtests',
  schema: record(
    string(),
    object({
      at: number(),
      lives: whole,
      livesLost: whole,
      levelTicks: whole,
      seed: whole,
      lastTick: whole,
      presses: array(whole),
    }),
  ),
  fallback: {},
});

/** The clear that proves a maze in that place, in a game with so many lives. */
export function clearAmong(
  all: OwnClears,
  key: string,
  number: number,
  lives: number,
): OwnClear | undefined {
  const clear: OwnClear | undefined = all[`${key}:${number}`];
  return clear && (clear.livesLost < lives || clear.lives <= lives) ? clear : undefined;
}

/** Keeps a clear, unless one that is kept lost fewer lives, or as many in less time. */
export function keepOwnClear(key: string, number: number, clear: OwnClear): void {
  const kept = clearAmong(ownClears.get(), key, number, clear.lives);
  if (kept && (kept.livesLost - clear.livesLost || kept.levelTicks - clear.levelTicks) <= 0) return;
  ownClears.update((all) => {
    const latestFirst = Object.entries({ ...all, [`${key}:${number}`]: clear }).sort(
      ([, a], [, b]) => b.at - a.at,
    );
    let characters = 0;
    return Object.fromEntries(
      latestFirst.filter(
        (entry, index) =>
          (characters += JSON.stringify(entry).length) <= MOST_CLEAR_CHARACTERS || index === 0,
      ),
    );
  });
}

export function pressesOf({ inputs }: Recording): number[] {
  return inputs.flatMap(({ tick, direction }) => (direction === null ? [] : tick * 4 + direction));
}

export function recordingOf({ seed, presses, lastTick }: OwnClear, setup: Setup): Recording {
  const inputs = presses.map((press) => ({
    seat: PACMAN_SEAT,
    tick: press >> 2,
    direction: (press & 3) as Direction,
  }));
  return { setup: { ...setup, seed }, inputs, lastTick, assisted: false };
}

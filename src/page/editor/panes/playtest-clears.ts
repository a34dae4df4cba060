import { groupBy } from 'lodash-es';
import type { GameEvent } from '../../../engine/events';
import { Game } from '../../../engine/game';
import type { Recording } from '../../../engine/recording';
import { levelOf } from '../../../engine/setup';
import type { TickHooks } from '../../../play/paced-game';
import { keepOwnClear, pressesOf } from '../../storage/own-clears';
import { playKey } from './proofs';

/** A playtest that is being played. */
export interface Playtest {
  readonly game: Game;
  readonly recording: Recording;
}

/** The tick on which a level's ready pause began, the random generator then, and its first tick of play. */
interface LevelStart {
  readonly readyTick: number;
  readonly random: number;
  firstTick?: number;
}

/** Keeps each maze that a playtest clears as a proof. `onAssisted` is told of a clear that doesn't count. */
export function noteClears(playtest: Playtest, onAssisted: (key: string) => void): TickHooks {
  const { game } = playtest;
  let { level } = game.state;
  let start: LevelStart = { readyTick: game.state.tick, random: game.state.random };
  let isNoted = false;
  return {
    afterTick(events: readonly GameEvent[]): void {
      if (!events.some(({ type }) => type === 'phase')) return;
      const { state, setup } = game;
      if (state.level !== level) {
        [level, isNoted] = [state.level, false];
        start = { readyTick: state.tick, random: state.random };
      }
      if (state.phase === 'playing') start.firstTick ??= state.tick + 1;
      // An endless rule set goes round its mazes again, faster than they are in the pack.
      if (!game.isGoalReached || isNoted || level > setup.pack.levels.length) return;
      isNoted = true;
      const key = playKey(levelOf(setup, level), setup.rules);
      if (playtest.recording.assisted) return onAssisted(key);
      const run =
        level === setup.startLevel
          ? playtest.recording
          : startingAt(level, start, playtest.recording);
      if (level !== setup.startLevel && !clears(run)) return;
      keepOwnClear(key, level, {
        at: Date.now(),
        lives: game.rules.lives,
        livesLost: state.livesLost,
        levelTicks: state.levelTicks,
        seed: run.setup.seed,
        lastTick: run.lastTick,
        presses: pressesOf(run),
      });
    },
  };
}

/** The part of a game from a later level on, as a game that starts there. */
function startingAt(startLevel: number, start: LevelStart, whole: Recording): Recording {
  const { readyTick, random, firstTick = 0 } = start;
  // The generator is a counter, so this is the seed that brings it to where it stood in the whole game.
  const seed = (random - new Game({ ...whole.setup, startLevel, seed: 0 }).state.random) >>> 0;
  return {
    ...whole,
    setup: { ...whole.setup, startLevel, seed },
    inputs: whole.inputs
      .filter(({ tick }) => tick > readyTick)
      .map((input) => ({ ...input, tick: input.tick - firstTick })),
    lastTick: whole.lastTick - firstTick,
  };
}

/** A level that was cleared only thanks to lives won on earlier ones is not cleared on its own. */
function clears({ setup, inputs, lastTick }: Recording): boolean {
  const game = new Game(setup);
  const byTick = groupBy(inputs, 'tick');
  while (game.state.tick < lastTick && !game.isOver) game.tick(byTick[game.state.tick + 1]);
  return game.isGoalReached;
}

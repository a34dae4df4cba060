import { range } from 'lodash-es';
import { findWay } from '../../bot/prove';
import { HUMAN_REACTION_TICKS, Trial } from '../../bot/trial';
import { isLostLife } from '../../engine/events';
import type { Game } from '../../engine/game';
import { parSeconds } from '../../engine/level-time';
import { MEDALS, medalsWon } from '../../engine/medals';
import type { Setup } from '../../engine/setup';
import type { GameState } from '../../engine/state';
import { TICKS_PER_SECOND, toTicks } from '../../engine/units';
import { packOfOne } from '../../formats/pack-of-one';
import { makeReplay } from '../../formats/replay/make-replay';
import { Playback } from '../../formats/replay/playback';
import { dailyLevel, FIRST_TWIST_DATE } from '../../generator/daily';
import { classic } from '../../rules/classic';
import { dailySeed } from '../../rules/ranking';

const MOST_TICKS = toTicks(5 * 60);
/** How far the bot goes back from a lost life, in the order that they are tried. */
const REWIND_SECONDS = [3, 1, 2, 4, 5, 6];

/** The date so many days after the first twist, which is a Monday. */
export function twistDate(days: number): string {
  const date = new Date(FIRST_TWIST_DATE);
  date.setUTCDate(date.getUTCDate() + days);
  return date.toJSON().slice(0, 10);
}

/** The game that everyone plays on a date. */
export function dailySetup(date: string): Setup {
  const pack = packOfOne(dailyLevel(date));
  return { rules: classic, pack, startLevel: 1, seed: dailySeed(date) };
}

/** Lets the fallible bot play until the game is decided, for five minutes at most. */
export function playTrial(setup: Setup, reactionTicks: number): Game {
  const trial = new Trial(setup, reactionTicks);
  while (!trial.isDone && trial.game.state.tick < MOST_TICKS) trial.tick();
  return trial.game;
}

/** Looks for one run that wins all three medals, and gives the game at its end. */
export function winEveryMedal(setup: Setup): Game | undefined {
  const hasAll = (game: Game): boolean => medalsWon(game).length === Object.keys(MEDALS).length;
  const search = findWay(setup);
  let step = search.next();
  while (!step.done) step = search.next();
  const proved = new Playback(makeReplay(step.value.bestRun)).run();
  if (hasAll(proved)) return proved;
  // The search doesn't hurry, so its run may miss the par. Each rewind and reaction time gives another run.
  for (const rewindSeconds of REWIND_SECONDS) {
    for (const reactionTicks of range(HUMAN_REACTION_TICKS + 1)) {
      const game = raceThePar(setup, reactionTicks, rewindSeconds);
      if (hasAll(game)) return game;
    }
  }
  return undefined;
}

/** Lets the fallible bot play until par. It goes back from each lost life, and so turns another way. */
function raceThePar(setup: Setup, reactionTicks: number, rewindSeconds: number): Game {
  const trial = new Trial(setup, reactionTicks);
  const { game } = trial;
  const parTicks = toTicks(parSeconds(game.stage));
  const opening = game.snapshot();
  const saved: GameState[] = [];
  for (let ticks = 0; ticks < MOST_TICKS && !trial.isDone; ticks++) {
    if (game.state.levelTicks > parTicks) break;
    if (game.state.tick % TICKS_PER_SECOND === 0) saved.push(game.snapshot());
    if (trial.tick().some(isLostLife)) game.restore(saved.splice(-rewindSeconds)[0] ?? opening);
  }
  return game;
}

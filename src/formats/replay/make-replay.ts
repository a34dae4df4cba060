import { groupBy } from 'lodash-es';
import type { TimedInput } from '../../engine/events';
import { Game } from '../../engine/game';
import { giveRecordedTargets } from '../../engine/given-targets';
import type { Recording } from '../../engine/recording';
import { checkSize } from './faults';
import { shareOf } from './playback';
import { type Replay, resultOf } from './replay';
import { atOnce, type Work } from '../work';

/**
 * Plays a recording to find its result, and drops the presses that changed nothing. Throws
 * `BadReplay` if the game is past the limits.
 */
export function makeReplay(recording: Recording): Replay {
  return atOnce(makingReplay(recording));
}

/** Does the work of `makeReplay` in steps, with one step for each tick. */
export function* makingReplay(recording: Recording): Work<Replay> {
  const { setup, inputs, targets, lastTick, assisted } = recording;
  checkSize({ lastTick, targets: targets?.length });
  const game = new Game(setup);
  const byTick = groupBy(inputs, 'tick');
  const targetsByTick = groupBy(targets, 'tick');
  const kept: TimedInput[] = [];
  while (game.state.tick < lastTick && !game.isOver) {
    giveRecordedTargets(game, targetsByTick[game.state.tick + 1]);
    const presses = byTick[game.state.tick + 1];
    if (presses) kept.push(...tickAndKeepUseful(game, presses));
    else game.tick();
    yield shareOf(game.state.tick, lastTick);
  }
  checkSize({ inputs: kept.length, targets: targets?.length });
  return {
    setup,
    inputs: kept,
    ...(targets && { targets: targets.filter(({ tick }) => tick <= game.state.tick) }),
    lastTick: game.state.tick,
    assisted,
    result: resultOf(game),
  };
}

/**
 * Runs one tick, and returns the presses that made a difference to it, which a held key's repeats
 * don't. It tries the tick without each press in turn, so it works under any rules.
 */
function tickAndKeepUseful(game: Game, presses: readonly TimedInput[]): readonly TimedInput[] {
  const before = game.snapshot();
  game.tick(presses);
  const after = game.state;
  const outcome = JSON.stringify(after);
  let kept = presses;
  let isSameOutcome = true;
  for (let index = presses.length - 1; index >= 0; index--) {
    const others = kept.filter((_, other) => other !== index);
    game.restore(before);
    game.tick(others);
    isSameOutcome = JSON.stringify(game.state) === outcome;
    if (isSameOutcome) kept = others;
  }
  if (!isSameOutcome) game.restore(after);
  return kept;
}

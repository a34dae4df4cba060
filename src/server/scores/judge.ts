import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { gzipSync } from 'node:zlib';
import type { Level } from '../../engine/level';
import { dailyLevel, dateInName } from '../../generator/daily';
import { type BoardId, DAILY_GRACE_DAYS } from '../protocol/api';
import { readLevelObject } from '../../formats/level';
import { Playback } from '../../formats/replay/playback';
import { type Replay, resultOf } from '../../formats/replay/replay';
import { toStored } from '../../formats/replay/stored-replay';
import { soleLevel, whyUnranked } from '../../rules/ranking';
import { boardRevision } from '../../rules/revisions';
import { findRuleSet } from '../../rules/rule-sets';
import { DAY } from '../limits';
import { Refused } from '../refused';
import type { StoredGame } from '../store/score-store';
import { boardKey } from './boards';

export interface Verdict {
  readonly board: BoardId;
  readonly game: StoredGame;
}

/** Plays a replay again, and gives what really happened in it. Throws `Refused`. */
export function judge(replay: Replay, now: number): Verdict {
  const { rules } = replay.setup;
  const level = soleLevel(replay.setup);
  const daily = level && dateOfLevel(level);
  const unranked = whyUnranked(carriedOver(replay), daily);
  if (unranked) throw new Refused(unranked.code, unranked.message);
  if (daily) checkBoardIsOpen(daily, now);
  const board = { rules: rules.id, daily };
  const playback = new Playback(replay);
  const id = playAndIdentify(playback, boardKey(board));
  const { isOver, state } = playback.game;
  if (!isOver) throw new Refused('unfinished', 'Only a game played to its end is ranked.');

  const inputs = replay.inputs.filter(({ tick }) => tick <= state.tick);
  const file = toStored({
    ...replay,
    inputs,
    lastTick: state.tick,
    result: resultOf(playback.game),
  });
  const packed = gzipSync(JSON.stringify(file)).toString('base64');
  return {
    board,
    game: { id, board: boardKey(board), score: state.score, level: state.level, replay: packed },
  };
}

/** A game of an earlier revision is ranked as one of today's, if the two share their boards. */
function carriedOver(replay: Replay): Replay {
  const { setup } = replay;
  const current = findRuleSet(setup.rules.id);
  if (!current || boardRevision(current) !== boardRevision(setup.rules)) return replay;
  return { ...replay, setup: { ...setup, rules: { ...setup.rules, revision: current.revision } } };
}

function checkBoardIsOpen(date: string, now: number): void {
  const age = Math.floor((now - Date.parse(date)) / DAY);
  if (age < 0 || age > DAILY_GRACE_DAYS) {
    const message = `The daily maze of ${date} takes scores only on that day (UTC) and for ${DAILY_GRACE_DAYS} days after.`;
    throw new Refused('daily-closed', message);
  }
}

/**
 * The date whose maze a level is. Unlike `dateOfPack`, this passes over the pack around the level,
 * since a replay may give that a title or rounds.
 */
function dateOfLevel(level: Level): string | undefined {
  const date = dateInName(level);
  if (!date) return undefined;
  return isDeepStrictEqual(readLevelObject(dailyLevel(date)).level, level) ? date : undefined;
}

/**
 * A game is known by what was eaten in it, where and in what order. Its presses, its timing and
 * its seed are left out, because a copy can change those and still earn the same points.
 */
function playAndIdentify(playback: Playback, board: string): string {
  const hash = createHash('sha256').update(board);
  while (!playback.isDone) {
    for (const event of playback.step()) {
      if ('points' in event) hash.update(` ${event.type}:${event.cell}:${event.points}`);
    }
  }
  return hash.digest('hex').slice(0, 32);
}

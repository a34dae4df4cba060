import { pick } from 'lodash-es';
import { goalsOf } from '../../../maze/goals';
import { MIN_SIDE } from '../../../maze/limits';
import { type DraftLevel, versionOf } from '../draft/draft-level';
import { blankMap } from '../map/drawing';

/** A blank maze for the same pack as another, with that one's size, look and goal. */
export function blankLike({ level, inherited }: DraftLevel): DraftLevel {
  const { map, timeLimit } = level;
  return versionOf(
    {
      ...pick(level, 'colors', 'walls', 'art', 'palette', 'goal'),
      ...(goalsOf(level).includes('survive') && { timeLimit }),
      ghosts: [],
      map: blankMap(Math.max(map[0].length, MIN_SIDE), Math.max(map.length, MIN_SIDE)),
    },
    inherited,
  );
}

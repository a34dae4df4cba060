import type { Stage } from '../../engine/stage';
import { PERSONALITIES } from '../../engine/personalities';

const known = new WeakMap<Stage, boolean>();

/** Whether a level has tiles, goals or ghosts of its own, which the simple bot knows nothing of. */
export function needsPlanner(stage: Stage): boolean {
  let answer = known.get(stage);
  if (answer === undefined) known.set(stage, (answer = hasOwnRules(stage)));
  return answer;
}

function hasOwnRules({ maze, goals, ghosts }: Stage): boolean {
  return (
    maze.usedTiles.some(({ own }) => own && own.ghost === undefined) ||
    goals.some((goal) => goal !== 'dots') ||
    ghosts.some(
      ({ asleep, sight, bites, personality }) =>
        asleep ?? sight ?? bites ?? PERSONALITIES[personality].keepsItsWays,
    )
  );
}

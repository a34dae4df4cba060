import { uniqBy } from 'lodash-es';
import type { Level } from '../../../engine/level';
import { isOwnGame } from '../../../engine/setup';
import { readLevelObject } from '../../../formats/level';
import { readOwnLevel } from '../../../formats/own-text';
import { describeFirstError, isError, type Problem } from '../../../maze/problem';
import { RULE_SETS } from '../../../rules/rule-sets';
import { versus } from '../../../rules/versus';
import { site } from '../../../site';
import { listCollection } from '../../storage/collection';
import { listMyMazes, type SavedLevel } from '../../storage/my-levels';
import type { MazeChoice } from '../../ui/maze-choice';
import type { Choice } from '../../choice';

/**
 * The mazes to play together: versus's own, the chosen game's, the player's and the rest. Checking
 * them all could take seconds, so the one that is picked is checked, by `checkedMaze` or the server.
 */
export function multiplayerMazes(choice: Choice): MazeChoice[] {
  const chosen = (!isOwnGame(choice) && choice.pack.levels) || [];
  const received = listCollection().flatMap(([, { pack }]) =>
    pack.levels.length === 1 ? (pack.levels as Level[]) : [],
  );
  const own = listMyMazes().map(choiceOf);
  const builtIn = [...RULE_SETS, ...Object.values(site.packs)].flatMap(({ levels }) => levels);
  return uniqBy([versus.levels[0], ...chosen, ...own, ...received, ...builtIn], (maze) =>
    JSON.stringify('map' in maze ? [maze.name, maze.map] : maze),
  );
}

/** The maze as it is played, or the reason why it can't be. */
export function checkedMaze(maze: MazeChoice): MazeChoice {
  if ('refusal' in maze) return maze;
  const { level, problems } = readLevelObject(maze);
  return level ?? refused(maze, problems);
}

/** While a draft keeps its text, its map is only a guess at what was meant. */
function choiceOf({ level, text }: SavedLevel): MazeChoice {
  return text === undefined ? (level as Level) : refused(level, readOwnLevel(text).problems);
}

function refused({ name }: Pick<Level, 'name'>, problems: readonly Problem[]): MazeChoice {
  const reason = problems.some(isError) ? describeFirstError(problems) : 'Mend it in the editor.';
  return { name: name || 'Untitled', refusal: `That level can't be played. ${reason}` };
}

import { pick, uniqWith } from 'lodash-es';
import { INHERITED, levelsOf } from '../../../engine/inherit';
import type { Level } from '../../../engine/level';
import type { Pack } from '../../../engine/pack';
import { isOwnGame, type Playable } from '../../../engine/setup';
import { readLevelObject } from '../../../formats/level';
import { readOwnLevel } from '../../../formats/own-text';
import { validSettings } from '../../../formats/settings';
import { describeFirstError, isError } from '../../../maze/problem';
import { RULE_SETS } from '../../../rules/rule-sets';
import { versus } from '../../../rules/versus';
import { site } from '../../../site';
import { listCollection } from '../../storage/collection';
import { listMyMazes, type SavedLevel } from '../../storage/my-levels';
import { isSameMaze, type MazeChoice } from '../../ui/maze-choice';

/**
 * Lists the Versus maze, those of the game that is picked, the player's drafts, the received mazes and
 * the built-in ones, each with what it inherits.
 * Checking them all could take seconds, so only the picked one is checked.
 */
export function multiplayerMazes(game: Playable): MazeChoice[] {
  const chosen = isOwnGame(game) ? [] : levelsOf(game.pack);
  const received = listCollection().flatMap(([, { pack }]) =>
    pack.levels.length === 1 ? levelsOf(pack as Pack) : [],
  );
  const own = listMyMazes().map(choiceOf);
  const builtIn = [
    ...RULE_SETS.flatMap(({ levels }) => levels),
    ...Object.values(site.packs).flatMap(levelsOf),
  ];
  return uniqWith([versus.levels[0], ...chosen, ...own, ...received, ...builtIn], isSameMaze);
}

/** Gives the maze as it is played, or the reason why it can't be. */
export function checkedMaze(maze: MazeChoice): MazeChoice {
  if ('refusal' in maze) return maze;
  const { level, problems } = readLevelObject(maze);
  return level ?? refused(maze, describeFirstError(problems));
}

/** A draft keeps its typed text only while that has a mistake, so such a draft is refused. */
function choiceOf({ level, text, options }: SavedLevel): MazeChoice {
  if (text === undefined) return level as Level;
  // Only the editor can read text in someone else's format, which is kept with its `options`.
  const errors = options
    ? []
    : readOwnLevel(text, validSettings(pick(level, INHERITED))).problems.filter(isError);
  return refused(level, errors.length > 0 ? describeFirstError(errors) : 'Mend it in the editor.');
}

function refused({ name }: Pick<Level, 'name'>, reason: string): MazeChoice {
  return { name: name || 'Untitled', refusal: `That level can't be played. ${reason}` };
}

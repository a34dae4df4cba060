import { uniqBy } from 'lodash-es';
import { readLevelObject } from '../../formats/level';
import { readOwnLevel } from '../../formats/own-text';
import { readPackObject } from '../../formats/pack';
import { describeFirstError, isError } from '../../maze/problem';
import { RULE_SETS } from '../../rules/rule-sets';
import { versus } from '../../rules/versus';
import { site } from '../../site';
import { listCollection } from '../../storage/collection';
import { listMyMazes, type SavedLevel } from '../../storage/my-levels';
import type { MazeChoice } from '../../ui/maze-choice';
import { type Choice, isOwnGame } from '../choice';

/** The mazes to play together: versus's own, the chosen game's, the player's and the rest. */
export function multiplayerMazes(choice: Choice): MazeChoice[] {
  const chosen = (!isOwnGame(choice) && choice.pack?.levels) || [];
  const received = listCollection().flatMap(([, { pack }]) =>
    pack.levels.length === 1 ? (readPackObject(pack).pack?.levels ?? []) : [],
  );
  const own = listMyMazes().map(choiceOf);
  const builtIn = [...RULE_SETS, ...Object.values(site.packs)].flatMap(({ levels }) => levels);
  return uniqBy([versus.levels[0], ...chosen, ...own, ...received, ...builtIn], (maze) =>
    JSON.stringify('map' in maze ? [maze.name, maze.map] : maze),
  );
}

/** While a draft keeps its text, its map is only a guess at what was meant. */
function choiceOf(draft: SavedLevel): MazeChoice {
  const { text } = draft;
  const { level, problems } =
    text === undefined ? readLevelObject(draft.level) : readOwnLevel(text);
  if (level && text === undefined) return level;
  const reason = problems.some(isError) ? describeFirstError(problems) : 'Mend it in the editor.';
  return { name: draft.level.name || 'Untitled', refusal: `That level can't be played. ${reason}` };
}

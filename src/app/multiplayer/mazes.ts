import { compact, uniqBy } from 'lodash-es';
import type { Level } from '../../engine/level';
import { readLevelObject } from '../../formats/level';
import { RULE_SETS } from '../../rules/rule-sets';
import { versus } from '../../rules/versus';
import { listMyLevels, myLevels } from '../../storage/my-levels';

/** The mazes to play together: versus's own, the one that is chosen, the player's and the rest. */
export function multiplayerMazes(chosen?: Level): Level[] {
  const saved = myLevels.get();
  const own = listMyLevels().map(({ id }) => readLevelObject(saved[id].level).level);
  const builtIn = RULE_SETS.flatMap((rules) => rules.levels);
  return uniqBy(compact([versus.levels[0], chosen, ...own, ...builtIn]), ({ name, map }) =>
    JSON.stringify([name, map]),
  );
}

import { uniqBy } from 'lodash-es';
import type { Level } from '../../engine/level';
import { readLevelObject } from '../../formats/level';
import { RULE_SETS } from '../../rules/rule-sets';
import { versus } from '../../rules/versus';
import type { App } from '../app';
import { listMyLevels, myLevels } from '../storage/my-levels';

/** Fills a picker with the mazes to play together, and returns them: versus's own first. */
export function offerMazes(picker: HTMLSelectElement, { choice }: App): Level[] {
  const saved = myLevels.get();
  const own = listMyLevels().map(({ id }) => readLevelObject(saved[id].level).level);
  const levels = uniqBy(
    [versus.levels[0], choice.level, ...own, ...RULE_SETS.flatMap((rules) => rules.levels)].filter(
      (level) => level !== null && level !== undefined,
    ),
    ({ name, map }) => JSON.stringify([name, map]),
  );
  picker.replaceChildren(...levels.map(({ name }) => new Option(name || 'Untitled')));
  return levels;
}

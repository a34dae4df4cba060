import { dailyLevel } from '../generator/daily';
import { describeFirstError } from '../maze/problem';
import { readLevelHash } from '../formats/level-link';
import { type LevelReading, readLevelObject } from '../formats/level';
import { readLevel, type ReadOptions } from '../import/read-level';
import { rulesFor } from '../rules/rule-sets';
import type { Choice } from './choice';
import { myLevels } from './storage/my-levels';

// The mazes that aren't built in. Reading them takes more code than the first load can spare.

/** `source` is `daily`, `link` or a draft's id. Gives the choice to play, or why there is none. */
export async function chooseOther(
  source: string,
  { rules, ...choice }: Choice,
): Promise<Choice | string> {
  const chosen = { ...choice, source, startLevel: 1 };
  if (source === 'daily') {
    return { ...chosen, rules, level: dailyLevel(new Date().toISOString().slice(0, 10)) };
  }
  const reading: LevelReading =
    source === 'link' ? await readLevelHash(location.hash) : readDraft(source);
  const { level, problems } = reading;
  if (level) return { ...chosen, level, rules: level.rules ? rulesFor(level) : rules };
  return `That level can't be played. ${describeFirstError(problems)}`;
}

/** While a draft's text has a mistake, its map is only a guess. */
function readDraft(id: string): LevelReading {
  const saved = myLevels.get()[id];
  const typed =
    saved?.text === undefined ? null : readLevel(saved.text, saved.options as ReadOptions);
  return typed && !typed.level ? typed : readLevelObject(saved?.level);
}

// Other games' files have keys such as `legend`, `goal` and `height` too. So a legend, a cast, a goal,
// a light or a look is a sign of our format only if its value has our shape.
import { isObject } from '../formats/checks';
import { CAST } from '../formats/schema/cast';
import { LEGEND } from '../formats/schema/legend';
import { settingLike } from '../formats/settings';
import { nearestName } from '../formats/suggestion';
import { GOALS } from '../maze/goals';
import { hasOwnPictures, isOwnArt, isOwnPalette, isOwnWalls, showsOwnPictures } from './own-look';

/** The fields that only our rows have. Anyone's may have a name, a colour, a speed or art. */
const OWN_FIELDS = Object.keys({ ...LEGEND.fields, ...CAST.fields }).filter(
  (field) => !['name', 'color', 'speed', 'points', 'sound', 'art'].includes(field),
);

const HAS_OUR_SHAPE: Readonly<Record<string, (value: unknown, key: string) => boolean>> = {
  legend: (value) => hasRows(value) && !('#' in value || '.' in value),
  cast: (value) => hasRows(value),
  goal: (value) => [value].flat().every((one) => typeof one === 'string' && isLikeGoal(one)),
  art: isOwnArt,
  palette: isOwnPalette,
  walls: isOwnWalls,
  light: (_, key) => /^l/i.test(key),
};

const OWN_ROW = new RegExp(
  String.raw`\b(?:legend|cast)\b[^{]{0,20}\{[^{]{0,80}\{[^]{0,400}?\b(?:${OWN_FIELDS.join('|')})['"]?\s*:`,
);
const OWN_GOAL = new RegExp(String.raw`\bgoal['"\s:[]+(?:${GOALS.join('|')})\b`);

/** Whether a key is a setting of ours, or a misspelling of one. */
export function isOwnSetting(key: string, value: unknown): boolean {
  const setting = settingLike(key);
  return setting !== undefined && (HAS_OUR_SHAPE[setting]?.(value, key) ?? true);
}

/** Whether a level or a pack has a legend, a cast, a goal or a picture that no other game is likely to have. */
export function hasOwnRules(game: Record<string, unknown>): boolean {
  const { legend, cast, goal } = game;
  const rows = [legend, cast].filter(isObject).flatMap((table) => Object.values(table));
  return (
    rows.some((row) => isObject(row) && OWN_FIELDS.some((field) => field in row)) ||
    GOALS.some((name) => [goal].flat().includes(name)) ||
    hasOwnPictures(game)
  );
}

/** Does as `hasOwnRules` does, for a text whose syntax is broken. */
export function showsOwnRules(code: string): boolean {
  return OWN_ROW.test(code) || OWN_GOAL.test(code) || showsOwnPictures(code);
}

function hasRows(table: unknown): table is object {
  if (!isObject(table)) return false;
  const rows = Object.values(table);
  return rows.length === 0 || rows.some(isObject);
}

function isLikeGoal(text: string): boolean {
  return nearestName(text, GOALS) !== undefined;
}

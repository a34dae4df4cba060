// `npm start` runs this before the game, to point the address at the level that was just saved,
// and to check every level.
import { RULE_SETS } from '../../rules/rule-sets';
import { storageKey } from '../../storage/storage-key';
import { findChangedLevel, type LevelTexts } from './changed-level';
import { showLevelAdvice } from './level-advice';

const KEY = storageKey('dev-levels-1');

function swapRemembered(levels: LevelTexts): LevelTexts {
  try {
    const before = sessionStorage.getItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(levels));
    return JSON.parse(before ?? 'null') ?? levels;
  } catch {
    // Without storage the page still reloads, on the level that it was showing.
    return levels;
  }
}

const levels = Object.fromEntries(
  RULE_SETS.map((rules) => [rules.id, rules.levels.map((level) => JSON.stringify(level))]),
);
const url = new URL(location.href);
const changed = findChangedLevel(swapRemembered(levels), levels, url.searchParams.get('rules'));
if (changed) {
  url.searchParams.set('rules', changed.rules);
  url.searchParams.set('level', String(changed.level));
  history.replaceState(history.state, '', url);
}
// Checking every level takes a moment, so the maze is painted first.
addEventListener('load', () =>
  requestAnimationFrame(() =>
    setTimeout(() => showLevelAdvice(RULE_SETS.flatMap((rules) => rules.levels))),
  ),
);

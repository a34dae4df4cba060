// `npm start` runs this before the game, to point the address at the level that was just saved,
// and to check every level.
import { levelsOf } from '../../engine/inherit';
import { RULE_SETS } from '../../rules/rule-sets';
import { site } from '../../site';
import { storageKey } from '../storage/storage-key';
import { findChangedLevel, type LevelTexts } from './changed-level';
import { showLevelAdvice } from './level-advice';

const KEY = storageKey('dev-levels-2');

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

const games = [
  ...RULE_SETS.map(({ id, levels }) => ({ query: `rules=${id}`, rules: id, levels })),
  ...Object.entries(site.packs).map(([id, pack]) => ({
    ...pack,
    query: `pack=${id}`,
    levels: levelsOf(pack),
  })),
];
const texts = Object.fromEntries(
  games.map(({ query, levels }) => [query, levels.map((level) => JSON.stringify(level))]),
);
const url = new URL(location.href);
const asked = url.searchParams;
const pack = asked.get('pack') ?? (asked.has('rules') ? null : Object.keys(site.packs)[0]);
const shown = pack === null ? `rules=${asked.get('rules')}` : `pack=${pack}`;
const changed = findChangedLevel(swapRemembered(texts), texts, shown, Number(asked.get('level')));
if (changed) {
  if (changed.game !== shown) for (const name of ['rules', 'pack']) asked.delete(name);
  const [name, id] = changed.game.split(/=(.*)/s);
  asked.set(name, id);
  asked.delete('daily');
  asked.set('level', String(changed.level));
  history.replaceState(history.state, '', url);
}
// Checking every level takes a moment, so the maze is painted first.
addEventListener('load', () =>
  requestAnimationFrame(() => setTimeout(() => showLevelAdvice(games))),
);

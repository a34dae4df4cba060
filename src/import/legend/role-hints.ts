import { words } from 'lodash-es';
import type { CellRole } from '../roles';

/** What a character usually stands for. It is only a hint, because projects differ. */
const USUAL_CHARACTERS: readonly (readonly [CellRole, RegExp])[] = [
  ['wall', /^[#%XxWw|\u2500-\u259f■🧱🟦🟪🟫]$/u],
  ['dot', /^[.·∙⋅]$/u],
  ['energizer', /^[oO*●◉○⬤💊⭐]$/u],
  ['empty', /^ $/],
  ['door', /^[-=~🚪]$/u],
  ['player', /^[P@ᗧ😀😮🙂]$/u],
  ['ghost', /^[Ggᗣ👻]$/u],
  ['fruit', /^[F🍒🍓🍎]$/u],
];

export function usualRole(value: string): CellRole | undefined {
  return USUAL_CHARACTERS.find(([, pattern]) => pattern.test(value))?.[0];
}

/** The first that fits wins: a "ghost house door" is a door, and a "power pellet" is no dot. */
const WORDS: readonly (readonly [CellRole, string])[] = [
  ['door', 'door|doorway|gate|puerta|porte|porta|tür|tuer'],
  ['wall', 'wall|brick|obstacle|mur|muro|pared|parede|wand|mauer|muur|стена|墙|壁|벽'],
  [
    'energizer',
    'power(?: ?(?:up|pellet|pill|dot))?|energi[sz]er|capsule|(?:big|large|super) ?(?:dot|pellet|pill|food|coin|point|cookie|gum|pac ?gomme)|super',
  ],
  ['house', '(?:ghost ?)?(?:house|home|lair|pen|den|cage|jail)|ghost (?:room|box|base|area|zone)'],
  [
    'dot',
    '(?:pac ?)?dot|pellet|pill|food|biscuit|coin|cookie|crumb|bean|comida|punto|ponto|punkt|pastille|(?:pac ?)?gomme|точка|豆',
  ],
  ['ghost', 'ghost|enemy|enemies|monster|blinky|pinky|inky|clyde|fantasma|fantôme|geist'],
  ['player', 'player|hero|pac ?man|jugador|joueur|spieler'],
  ['fruit', 'fruit|cherry|cherries'],
  ['empty', 'empty|nothing|blank|void|none|skip|vide|vac[ií]o|vazio|vuoto|leer|leeg|пусто|空'],
  ['tunnel', 'tunnel'],
  ['teleporter', 'portal|teleport(?:er)?|warp'],
];
const MEANINGS = WORDS.map(([role, list]) => ({
  role,
  anywhere: new RegExp(` (?:${list})s? `, 'u'),
  whole: new RegExp(`^(?:${list})s?$`, 'u'),
}));

function plainWords(text: string): string {
  return words(text.slice(0, 200)).join(' ').toLowerCase();
}

/** The role in a description such as "empty path (no pellet)". */
export function describedRole(description: string): CellRole | undefined {
  const text = ` ${plainWords(description)} `.replace(/ (no|not|non|without) (an? )?\S+/g, '');
  return MEANINGS.find(({ anywhere }) => anywhere.test(text))?.role;
}

/** The role of the cells in a list with this name, such as `wallSquares`. `dotScores` has none. */
export function listRole(name: string): CellRole | undefined {
  const text = plainWords(name);
  if (/colou?r|size|score|time|duration|second|speed|count|frame|sprite|sound/.test(text)) return;
  const isFloor = /\b(path|floor|corridor|walkable|open|road|no (dot|food|pellet))s?\b/.test(text);
  return describedRole(name) ?? (isFloor ? 'empty' : undefined);
}

/** The role in a name such as `TILE_WALL`. `WALL_COLOR` has none. */
export function namedRole(name: string): CellRole | undefined {
  const text = plainWords(name.split(/\.|::/).at(-1) ?? '')
    .replace(/\b(tile|cell|maze|map|type|char|id|start|spawn|small|t|c)\b/g, '')
    .trim();
  if (/^ghost (house )?(door|gate)$/.test(text)) return 'door';
  return MEANINGS.find(({ whole }) => whole.test(text))?.role;
}

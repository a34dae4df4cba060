// Ready-made looks, each of which sets the colours, the walls and the main emoji at once.
import { omit, pickBy, zipObject } from 'lodash-es';
import { GHOST_ART } from '../../../engine/art';
import type { Inherited } from '../../../engine/level';
import { framesOf, type Picture } from '../../../maze/picture';
import { withSettings } from '../draft/draft-level';
import type { DraftPack } from '../draft/draft-pack';
import { rebuilt, unlessEmpty } from '../draft/legend-edits';

export interface Theme {
  readonly name: string;
  readonly look: Pick<Inherited, 'colors' | 'walls' | 'art'>;
}

const STOCK_GHOSTS = ['red', 'pink', 'cyan', 'orange'].map((id) => GHOST_ART + id);
const THEMED_ART = ['pacman', 'ghost', 'dot', 'energizer', ...STOCK_GHOSTS];

/** Each stock ghost hunts in its own way, so each gets its own emoji. The last is for any other ghost. */
function foes(emoji: string): Record<string, Picture> {
  return zipObject([...STOCK_GHOSTS, 'ghost'], emoji.split(' '));
}

// prettier-ignore
export const THEMES: readonly Theme[] = [
  { name: 'Stock',  look: {} },
  { name: 'Garden', look: { walls: 'hedge',   colors: { wall: '#3fae49', dot: '#ffb066', background: '#10200f' }, art: { pacman: '🐰', dot: '🥕', energizer: '🍄', ...foes('🦊 🐍 🦉 🦔 🐗') } } },
  { name: 'Sea',    look: { walls: 'solid',   colors: { wall: '#1fa6c9', dot: '#ffe9b0', background: '#041c33' }, art: { pacman: '🐙', dot: '🐚', energizer: '🔱', ...foes('🦈 🦀 🦑 🐡 🐊') } } },
  { name: 'Castle', look: { walls: 'brick',   colors: { wall: '#8d93ab', dot: '#ffd23f', background: '#15131f' }, art: { pacman: '🧙', dot: '💰', energizer: '🔮', ...foes('💀 🦇 🧛 🐉 👻') } } },
  { name: 'Space',  look: { walls: 'outline', colors: { wall: '#a76bff', dot: '#fff3a8', background: '#0a0620' }, art: { pacman: '🛸', dot: '⭐', energizer: '🌍', ...foes('👾 👽 🤖 🦠 ☄️') } } },
  { name: 'Pantry', look: { walls: 'brick',   colors: { wall: '#c4573a', dot: '#ffd23f', background: '#21120c' }, art: { pacman: '🐭', dot: '🧀', energizer: '🌶️', ...foes('😾 🐕 🕷️ 🧹 🐍') } } },
  { name: 'Sweets', look: { walls: 'solid',   colors: { wall: '#f06fae', dot: '#8a2b66', background: '#fff0f6' }, art: { pacman: '😋', dot: '🍪', energizer: '🍩', ...foes('👹 🐷 🐝 🐜 🐻') } } },
  { name: 'Winter', look: { walls: 'hedge',   colors: { wall: '#2f8f7a', dot: '#1d5fa8', background: '#eaf5ff' }, art: { pacman: '🐧', dot: '🐟', energizer: '🔥', ...foes('🐺 🐻 🦊 🦅 🐗') } } },
];

/** Gives every maze the theme's look. Pixel art stays, since it is the designer's own work. */
export function withTheme({ pack, levels }: DraftPack, { look }: Theme): DraftPack {
  // One ghost's emoji would hide a drawing that is meant for every ghost.
  const owners = [pack, ...levels.map(({ level }) => level)];
  const unwanted = owners.some((owner) => isDrawn(owner?.art?.ghost)) ? STOCK_GHOSTS : [];
  const themed = (own: Inherited, { colors, walls, art }: Theme['look']): Inherited => {
    const kept = pickBy(own.art, (picture, name) => !THEMED_ART.includes(name) || isDrawn(picture));
    return { colors, walls, art: unlessEmpty({ ...omit(art, unwanted), ...kept }) };
  };
  return rebuilt(
    pack && { ...pack, ...themed(pack, look) },
    levels.map((version) => withSettings(version, themed(version.level, pack ? {} : look))),
  );
}

/** The names in `art` of the single ghosts' emoji that are still as a theme set them. */
export function themedGhosts({ art = {} }: Inherited): string[] {
  const themed = THEMES.find(({ look }) => look.art && look.art.ghost === art.ghost)?.look.art;
  return themed ? STOCK_GHOSTS.filter((name) => art[name] === themed[name]) : [];
}

/** Whether a theme would leave some of a level's own drawings in place of its emoji. */
export function keepsDrawings({ art = {} }: Inherited): boolean {
  return THEMED_ART.some((name) => isDrawn(art[name]));
}

function isDrawn(picture?: Picture): boolean {
  return !!picture && framesOf(picture).some((frame) => typeof frame !== 'string');
}

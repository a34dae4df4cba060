// Ready-made looks, each of which sets the colours, the walls and four emoji at once.
import { pickBy } from 'lodash-es';
import type { Inherited } from '../../../engine/level';
import { framesOf, type Picture } from '../../../maze/picture';
import { withSettings } from '../draft/draft-level';
import type { DraftPack } from '../draft/draft-pack';
import { rebuilt, unlessEmpty } from '../draft/legend-edits';

export interface Theme {
  readonly name: string;
  readonly look: Pick<Inherited, 'colors' | 'walls' | 'art'>;
}

const THEMED_ART = ['pacman', 'ghost', 'dot', 'energizer'];

// prettier-ignore
export const THEMES: readonly Theme[] = [
  { name: 'Stock',  look: {} },
  { name: 'Garden', look: { walls: 'hedge',   colors: { wall: '#3fae49', dot: '#ffb066', background: '#10200f' }, art: { pacman: '🐰', ghost: '🦊', dot: '🥕', energizer: '🍄' } } },
  { name: 'Sea',    look: { walls: 'solid',   colors: { wall: '#1fa6c9', dot: '#ffe9b0', background: '#041c33' }, art: { pacman: '🐙', ghost: '🦈', dot: '🐚', energizer: '🔱' } } },
  { name: 'Castle', look: { walls: 'brick',   colors: { wall: '#8d93ab', dot: '#ffd23f', background: '#15131f' }, art: { pacman: '🧙', ghost: '💀', dot: '💰', energizer: '🔮' } } },
  { name: 'Space',  look: { walls: 'outline', colors: { wall: '#a76bff', dot: '#fff3a8', background: '#0a0620' }, art: { pacman: '🛸', ghost: '👾', dot: '⭐', energizer: '🌍' } } },
  { name: 'Pantry', look: { walls: 'brick',   colors: { wall: '#c4573a', dot: '#ffd23f', background: '#21120c' }, art: { pacman: '🐭', ghost: '😾', dot: '🧀', energizer: '🌶️' } } },
  { name: 'Sweets', look: { walls: 'solid',   colors: { wall: '#f06fae', dot: '#8a2b66', background: '#fff0f6' }, art: { pacman: '😋', ghost: '👹', dot: '🍬', energizer: '🍩' } } },
  { name: 'Winter', look: { walls: 'hedge',   colors: { wall: '#2f8f7a', dot: '#1d5fa8', background: '#eaf5ff' }, art: { pacman: '🐧', ghost: '🐺', dot: '🐟', energizer: '🔥' } } },
];

/** Gives every maze the theme's look. Pixel art stays, since it is the designer's own work. */
export function withTheme({ pack, levels }: DraftPack, { look }: Theme): DraftPack {
  const themed = (own: Inherited, { colors, walls, art }: Theme['look']): Inherited => {
    const kept = pickBy(own.art, (picture, name) => !THEMED_ART.includes(name) || isDrawn(picture));
    return { colors, walls, art: unlessEmpty({ ...art, ...kept }) };
  };
  return rebuilt(
    pack && { ...pack, ...themed(pack, look) },
    levels.map((version) => withSettings(version, themed(version.level, pack ? {} : look))),
  );
}

/** Whether a theme would leave some of a level's own drawings in place of its emoji. */
export function keepsDrawings({ art = {} }: Inherited): boolean {
  return THEMED_ART.some((name) => art[name] && isDrawn(art[name]));
}

function isDrawn(picture: Picture): boolean {
  return framesOf(picture).some((frame) => typeof frame !== 'string');
}

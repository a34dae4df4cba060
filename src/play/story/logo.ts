// A title as a logo. See styles/game/logo.css.
import { sumBy } from 'lodash-es';
import type { Inherited } from '../../engine/level';
import { paletteOf } from '../../engine/palette';
import { Grid } from '../../maze/grid';
import { build, element, setVariables } from '../dom';
import { drawWalls } from '../view/walls';
import { logoMap } from './logo-map';

/** Emoji, and the letters of Chinese, Japanese and Korean, are about twice as wide as others. */
const WIDE = /[\p{Extended_Pictographic}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/u;

/**
 * Letters a title in a level's walls, or as glowing text if the cell font can't spell it. It is only
 * a picture, so a screen reader needs a heading beside it. `siteGround` is the site's background.
 */
export function drawLogo(title: string, look: Inherited, siteGround: string): HTMLElement {
  const map = logoMap(title);
  const letters = map ? inWalls(map, look) : asText(title);
  const logo = build('div', { id: 'logo', 'aria-hidden': 'true' }, letters);
  const { wall, background = siteGround } = look.colors ?? {};
  if (!wall) return logo;
  // Walls may be nearly the colour of the ground, but a title has to be read.
  const shown = paletteOf({ background, wall, dot: wall, accent: wall });
  setVariables(logo, { 'logo-color': map ? shown['default-wall'] : shown.gold });
  return logo;
}

function asText(title: string): HTMLElement {
  const text = element('bdi', 'logo-text', title);
  setVariables(text, { letters: sumBy([...title], (letter) => (WIDE.test(letter) ? 2 : 1)) });
  return text;
}

function inWalls(map: string[], { walls = 'outline' }: Inherited): HTMLElement {
  const rows = walls === 'outline' ? map : thickened(map);
  const layer = element('span', 'walls');
  setVariables(layer, { columns: rows[0].length, rows: rows.length });
  drawWalls(layer, new Grid(rows), { walls });
  return layer;
}

/** A filled wall of one cell is too thin for a letter, so each cell becomes four. */
function thickened(rows: readonly string[]): string[] {
  return rows.map((row) => row.replace(/./g, '$&$&')).flatMap((row) => [row, row]);
}

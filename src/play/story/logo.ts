// A title as a logo. See styles/game/logo.css.
import { sumBy } from 'lodash-es';
import type { Inherited } from '../../engine/level';
import { Grid } from '../../maze/grid';
import { build, element, setVariables } from '../dom';
import { drawWalls } from '../view/walls';
import { logoMap } from './logo-map';

/** Emoji, and the letters of Chinese, Japanese and Korean, are about twice as wide as others. */
const WIDE = /[\p{Extended_Pictographic}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/u;

/**
 * Letters a title in a level's walls, or as glowing text if the cell font can't spell it. It is only
 * a picture, so a screen reader needs a heading beside it.
 */
export function drawLogo(title: string, { walls, colors }: Inherited = {}): HTMLElement {
  const rows = logoMap(title);
  const logo = build('div', { id: 'logo', 'aria-hidden': 'true' });
  setVariables(logo, { 'logo-color': colors?.wall });
  if (rows) {
    const layer = logo.appendChild(element('span', 'walls'));
    setVariables(layer, { columns: rows[0].length, rows: rows.length });
    drawWalls(layer, new Grid(rows), { walls });
  } else {
    const text = logo.appendChild(element('bdi', 'logo-text', title));
    setVariables(text, { letters: sumBy([...title], (letter) => (WIDE.test(letter) ? 2 : 1)) });
  }
  return logo;
}

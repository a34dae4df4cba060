import { Grid } from '../../maze/grid';
import { element, setVariables } from '../dom';
import { drawWalls } from '../view/walls';
import { logoMap } from './logo-map';

/** Letters a title in walls. One that the cell font can't spell is glowing text. */
export function drawLogo(title: string): HTMLElement {
  const rows = logoMap(title);
  if (!rows) {
    const text = element('bdi', 'logo-text', title);
    setVariables(text, { letters: title.length });
    return text;
  }
  const layer = element('span', 'walls');
  setVariables(layer, { columns: rows[0].length, rows: rows.length });
  drawWalls(layer, new Grid(rows));
  return layer;
}

import { Grid } from '../../maze/grid';
import { element, setVariables } from '../../play/dom';
import { drawWalls } from '../../play/view/walls';
import { site } from '../../site';
import { logoMap } from './logo-map';

/** Letters the site's title in walls, or else as glowing text. */
export function drawLogo(layer: HTMLElement): void {
  const rows = logoMap(site.title);
  if (rows) {
    setVariables(layer, { columns: rows[0].length, rows: rows.length });
    drawWalls(layer, new Grid(rows));
  } else {
    const text = element('bdi', 'logo-text', site.title);
    setVariables(text, { letters: site.title.length });
    layer.replaceWith(text);
  }
}

import { Grid } from '../../../maze/grid';
import { element, setVariables } from '../../../play/dom';
import { drawWalls } from '../../../play/view/walls';
import { site } from '../../../site';

/** Draws the map that the build has lettered from the site's title, or else the title as glowing text. */
export function drawLogo(layer: HTMLElement): void {
  const map = document.head.querySelector<HTMLMetaElement>('[name=gridchomp-logo]')?.content;
  if (map) {
    const rows = map.split('|');
    setVariables(layer, { columns: rows[0].length, rows: rows.length });
    drawWalls(layer, new Grid(rows));
  } else {
    const text = element('bdi', 'logo-text', site.title);
    setVariables(text, { letters: site.title.length });
    layer.replaceWith(text);
  }
}

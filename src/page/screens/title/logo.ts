import { Grid } from '../../../maze/grid';
import { element, setVariables } from '../../../play/dom';
import { drawWalls } from '../../../play/view/walls';
import { site } from '../../../site';

/** Draws the map that the build has lettered from the site's title, or else the title as glowing text. */
export function drawLogo(): HTMLElement {
  const map = document.head.querySelector<HTMLMetaElement>('[name=gridchomp-logo]')?.content;
  if (!map) {
    const text = element('bdi', 'logo-text', site.title);
    setVariables(text, { letters: site.title.length });
    return text;
  }
  const rows = map.split('|');
  const layer = Object.assign(element('span', 'walls'), { id: 'logo-walls' });
  setVariables(layer, { columns: rows[0].length, rows: rows.length });
  drawWalls(layer, new Grid(rows));
  return layer;
}

// The small framed pictures of the Look pane. Each lies on the maze's background.
import { html, type TemplateResult } from 'lit-html';
import type { Inherited } from '../../../engine/level';
import { Grid } from '../../../maze/grid';
import type { Picture, PixelColors } from '../../../maze/picture';
import { showPicture } from '../../../play/art/show';
import { setVariables } from '../../../play/dom';
import { levelColors, showGround } from '../../../play/view/ground';
import { drawWalls, setCellSize } from '../../../play/view/walls';
import { whenChanged } from '../fields';
import { ghostSwatch, tileSwatch } from '../map/swatches';
import type { Slot } from './slots';

const SAMPLE = new Grid(['     ', ' ### ', ' ##  ', '     ']);
/** The size of its cells in pixels: among the styles, and in a slot. */
const [SAMPLE_CELL, SLOT_CELL] = [17, 13];

export function pictureWell(picture: Picture, palette?: PixelColors): TemplateResult {
  const show = whenChanged([JSON.stringify([picture, palette])], (target: HTMLElement) =>
    showPicture(target, picture, palette),
  );
  return html`<span class="well" aria-hidden="true"><span class="own" ${show}></span></span>`;
}

/** A slot as it looks now. */
export function slotWell({ id, own, general, stock }: Slot, level: Inherited): TemplateResult {
  const picture = own ?? general;
  if (picture) return pictureWell(picture, level.palette);
  const face = id === 'wall' ? wallWell(level, SLOT_CELL) : stockSwatch(stock);
  return html`<span class="well" aria-hidden="true">${face}</span>`;
}

/** A bit of wall in a style. */
export function wallWell({ walls, colors }: Inherited, cell = SAMPLE_CELL): TemplateResult {
  const look = { walls, colors };
  const draw = whenChanged([JSON.stringify(look)], (well: HTMLElement) => {
    // What the sample doesn't set mustn't come from the maze on show, whose style may be another.
    setVariables(well, { 'level-wall': levelColors(look)['level-wall'] ?? 'initial' });
    showGround(well, look.colors?.background);
    setCellSize(well, cell);
    drawWalls(well.querySelector('.walls') ?? well, SAMPLE, look);
  });
  return html`<span class="wall-sample" aria-hidden="true" ${draw}
    ><span class="walls"></span
  ></span>`;
}

function stockSwatch(stock: Slot['stock']): TemplateResult {
  if (typeof stock === 'string') {
    return html`<span class="swatch"><span class=${stock}></span></span>`;
  }
  return 'symbol' in stock ? tileSwatch(stock) : ghostSwatch(stock);
}

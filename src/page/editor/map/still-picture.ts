import { html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Level } from '../../../engine/level';
import { tidyRows } from '../../../maze/rows';
import { safeColor } from '../../../play/art/colors';
import { setCellSize } from '../../../play/view/walls';
import { whenChanged } from '../fields';
import { Picture } from './picture';

/** A small maze as it looks in play, for a card. */
export function stillPicture(level: Level, cellPixels: number): unknown {
  return guard([level], () => {
    const picture = new Picture();
    picture.draw({ ...level, map: tidyRows(level.map, level.legend).rows }, []);
    const background = `background: ${safeColor(level.colors?.background) ?? 'none'}`;
    const fit = whenChanged([picture], () => setCellSize(picture.root, cellPixels));
    return html`<span class="still" aria-hidden="true" ${fit} .style=${background}
      >${picture.root}</span
    >`;
  });
}

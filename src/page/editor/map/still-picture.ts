import { html } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Level } from '../../../engine/level';
import { tidyRows } from '../../../maze/rows';
import { Picture } from './picture';

/** A small maze as it looks in play, for a card. The card's style sets `--cell`. */
export function stillPicture(level: Level): unknown {
  return guard([level], () => {
    const picture = new Picture();
    picture.draw({ ...level, map: tidyRows(level.map, level.legend).rows }, []);
    const background = `background: ${level.colors?.background ?? 'none'}`;
    return html`<span class="still" aria-hidden="true" .style=${background}>${picture.root}</span>`;
  });
}

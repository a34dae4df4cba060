// The dialogs of "Add a tile" and "Add a ghost".
import { html, type TemplateResult } from 'lit-html';
import { pick } from 'lodash-es';
import type { Inherited, Level } from '../../engine/level';
import { tileFrom } from '../../maze/own-tiles';
import { READY_GHOSTS, type ReadyGhost } from './cast/ready-ghosts';
import type { Dialog } from './dialog';
import { ghostSwatch, tileSwatch, withLookOf } from './map/swatches';
import { READY_TILES, type ReadyTile } from './tiles/ready-tiles';

interface Offer {
  readonly swatch: TemplateResult;
  readonly name: string;
  readonly summary: string;
  add(): void;
}

export function offerTiles(dialog: Dialog, add: (ready: ReadyTile) => void): void {
  const offers = READY_TILES.map((ready) => ({
    swatch: tileSwatch(tileFrom(ready.symbols[0], ready.row)),
    name: ready.row.name,
    summary: ready.summary,
    add: () => add(ready),
  }));
  offer(dialog, 'Add a tile', offers);
}

/** Each ghost looks as it will in the level, which may have a picture for all of its ghosts. */
export function offerGhosts(dialog: Dialog, level: Level, add: (ready: ReadyGhost) => void): void {
  const offers = READY_GHOSTS.map((ready, index) => ({
    swatch: ghostSwatch({ ...ready.member, id: ready.id, index }),
    name: ready.member.name,
    summary: ready.summary,
    add: () => add(ready),
  }));
  offer(dialog, 'Add a ghost', offers, pick(level, 'art', 'palette', 'colors'));
}

function offer(
  dialog: Dialog,
  heading: string,
  offers: readonly Offer[],
  look: Inherited = {},
): void {
  const cards = offers.map(
    ({ swatch, name, summary, add }, index) =>
      html`<button ?autofocus=${index === 0} @click=${() => (dialog.close(), add())}>
        ${swatch} <b>${name}</b> <span class="hint">${summary}</span>
      </button>`,
  );
  const body = html`
    <button id="close-offers" aria-label="Close" @click=${dialog.close}>✕</button>
    <p class="hint">Pick the nearest to your idea. You can change all of it afterwards.</p>
    <div id="offers" ${withLookOf(look)}>${cards}</div>
  `;
  dialog.open(() => ({ id: 'ready-made', heading, body, closesEasily: true }));
}

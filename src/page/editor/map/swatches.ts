// The small pictures of tiles and ghosts, for the palette and the forms.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Tile } from '../../../maze/tiles';
import { tintGhost } from '../../../play/view/ghost-tint';
import type { PlayingGhost } from '../cast/ghosts-in-play';
import { whenChanged } from '../fields';

const START_CLASSES = {
  pacman: 'pacman stopped',
  ghost: 'ghost ghost-red',
  fruit: 'fruit cherries',
};

/** The classes that draw a tile. The editor also draws starts and slow floor, which a game does not. */
export function classesOf({ start, slowsGhosts, className, own }: Tile): string {
  if (start) return START_CLASSES[start];
  return own?.exit ? `${className} open` : className || (slowsGhosts ? 'slow' : '');
}

/** The classes that draw a ghost as it starts a level. */
export function ghostClasses({ id, asleep, bites = 1 }: PlayingGhost): string {
  return `ghost ghost-${id}${asleep ? ' asleep' : ''}${bites > 1 ? ` boss bites-${bites}` : ''}`;
}

export function tileSwatch(tile: Tile): TemplateResult {
  return html`<span class="swatch" aria-hidden="true"
    ><span class=${classesOf(tile)} data-symbol=${tile.own ? tile.symbol : nothing}></span
  ></span>`;
}

export function ghostSwatch(ghost: PlayingGhost): TemplateResult {
  const { id, color, index, look } = ghost;
  const classes = ghostClasses(ghost);
  const tint = whenChanged([classes, color, index, look], (picture: HTMLElement) => {
    picture.className = classes;
    tintGhost(picture, { id, color, index, look });
  });
  return html`<span class="swatch" aria-hidden="true"><span ${tint}></span></span>`;
}

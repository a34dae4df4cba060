// The small pictures of tiles and ghosts, for the palette and the forms.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { DirectiveResult } from 'lit-html/directive.js';
import type { Inherited, Level } from '../../../engine/level';
import { framesOf } from '../../../maze/picture';
import type { Tile } from '../../../maze/tiles';
import { imageOf } from '../../../play/art/image';
import { showArt } from '../../../play/art/show';
import { setVariables } from '../../../play/dom';
import { tintGhost } from '../../../play/view/ghost-tint';
import { groundVariables, levelColors } from '../../../play/view/ground';
import type { PlayingGhost } from '../cast/ghosts-in-play';
import { whenChanged } from '../fields';

type Look = Inherited & Pick<Level, 'ghosts'>;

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
  const { id, color, art, index, look } = ghost;
  const classes = ghostClasses(ghost);
  const tint = whenChanged([classes, color, art, index, look], (picture: HTMLElement) => {
    picture.className = classes;
    tintGhost(picture, { id, color, art, index, look });
  });
  return html`<span class="swatch" aria-hidden="true"><span ${tint}></span></span>`;
}

/** Put this in an element's tag, and each swatch inside it has a level's pictures and colours. */
export function withLookOf(level: Look): DirectiveResult {
  const { art, palette, legend, cast, ghosts, walls, colors = {} } = level;
  const look = JSON.stringify([art, palette, legend, cast, ghosts, walls, colors]);
  return whenChanged([look], (root: HTMLElement) => {
    const { background } = colors;
    setVariables(root, {
      ...levelColors(level),
      ...(background && groundVariables(root, background)),
    });
    root.classList.toggle('grounded-swatches', background !== undefined);
    showWallSwatch(root, level);
    showArt(root, level);
  });
}

/** Says how a wall looks where it is a lone square: in a swatch, and in a map that is too large for outlines. */
export function showWallSwatch(
  root: HTMLElement,
  { art, palette, walls = 'outline' }: Inherited,
): void {
  root.dataset.wallSwatch = art?.wall ? 'picture' : walls;
  setVariables(root, { 'wall-swatch': art?.wall && imageOf(framesOf(art.wall)[0], palette) });
}

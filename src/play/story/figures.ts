// One character or tile, away from the board. See `.figure` in styles/game/cast.css.
import type { Level } from '../../engine/level';
import type { Picture } from '../../maze/picture';
import { showArt, showPicture } from '../art/show';
import { build, element } from '../dom';
import { tintGhost } from '../view/ghost-tint';
import type { GhostInLevel, TileInLevel } from './cast';

export function pacmanFigure(level: Level): HTMLElement {
  return figure(element('i', 'pacman'), level.art?.pacman, level);
}

/** `mood` is a class for the stock art, such as `frightened`. A picture stays as it was drawn. */
export function ghostFigure({ role, level }: GhostInLevel, mood: string): HTMLElement {
  const ghost = element('i', `ghost ${mood}`);
  tintGhost(ghost, role);
  return figure(ghost, role.art, level);
}

export function tileFigure({ tile, level }: TileInLevel): HTMLElement {
  const stock = build('i', { class: tile.className, 'data-symbol': tile.symbol });
  stock.classList.toggle('open', tile.own?.exit === true);
  return figure(stock, tile.own?.art, level);
}

/** The stock art stays under a picture, because high contrast shows that instead. */
function figure(stock: HTMLElement, picture: Picture | undefined, { palette }: Level): HTMLElement {
  const box = build('div', { class: 'figure', 'aria-hidden': 'true' }, stock);
  // It may be from another level than the one on the board, and must not take that one's pictures.
  showArt(box, {});
  if (picture) {
    box.classList.add('pictured');
    showPicture(box.appendChild(element('i')), picture, palette);
  }
  return box;
}

import type { Game } from '../../engine/game';
import type { Ghost } from '../../engine/ghost';
import { element } from '../dom';
import type { DrawOptions, Layer } from './game-view';
import { tintGhost } from './ghost-tint';
import { drawnClasses } from './heading';

/** In cells: the gap between neighbours in a fan, and the width of the widest fan. */
const FAN_GAP = 0.44;
const FAN_WIDTH = 0.9;

/** A CSS `translate` that fans out ghosts who would hide each other. It is '' for a ghost on its own. */
export function fanOut(ghost: Ghost, together: readonly Ghost[]): string {
  const gaps = together.length - 1;
  if (gaps < 1) return '';
  const shift = (together.indexOf(ghost) - gaps / 2) * Math.min(FAN_GAP, FAN_WIDTH / gaps);
  return `${Math.round(shift * 100)}% ${Math.round(shift * 40)}%`;
}

/** A cell can draw only one ghost. With smooth motion off, this draws those that share a cell. */
export class Crowds implements Layer {
  readonly element = element('div', 'crowds');
  private drawnFor = '';

  draw({ ghosts: all, pacman }: Game, _: DrawOptions, isSmooth: boolean): void {
    if (isSmooth && !this.drawnFor) return;
    const ghosts = all.filter(({ state }) => state.status !== 'gone');
    const sharing = ({ state }: Ghost): Ghost[] =>
      ghosts.filter((other) => other.state.cell === state.cell);
    const crowded = isSmooth
      ? []
      : ghosts.filter((ghost) => ghost.state.cell !== pacman.state.cell && sharing(ghost)[1]);
    const situation = crowded.map(({ state, role, classes }) => [
      state.cell,
      role.index,
      role.color,
      classes,
    ]);
    if (String(situation) === this.drawnFor) return;
    this.drawnFor = String(situation);

    const pictures = crowded.map((ghost) => {
      const picture = element('div', drawnClasses(ghost).join(' '));
      tintGhost(picture, ghost.role);
      picture.style.transform = `translate(${ghost.point.x * 100}%, ${ghost.point.y * 100}%)`;
      picture.style.translate = fanOut(ghost, sharing(ghost));
      return picture;
    });
    this.element.replaceChildren(...pictures);
  }
}

import type { Game } from '../../engine/game';
import type { Ghost } from '../../engine/ghost';
import type { Stage } from '../../engine/stage';
import { CELL } from '../../engine/units';
import { build, element } from '../dom';
import { fanOut } from './crowds';
import type { DrawOptions, GameView, Layer } from './game-view';
import { tintGhost } from './ghost-tint';
import { Glider } from './glider';
import { drawnClasses } from './heading';
import type { Signs } from './signs';

const HIDING_GAP = CELL / 4;
const TWO_POSES = ['ripple', 'hop', 'waddle'];

/**
 * Smooth motion. Each character gets a sprite that wears the same classes as its cell and glides
 * between cells, and the class `gliding` hides the cell's own drawing. The game plays without this.
 */
export function addGliding(view: GameView, signal: AbortSignal): void {
  view.addLayer(new Sprites(view.areas.maze, view.signs), signal);
}

class Sprites implements Layer {
  readonly element = build('div', { id: 'sprites' });
  private sprites: { glider: Glider; art: HTMLElement; classes?: string; fan?: string }[] = [];
  private carriers: HTMLElement[] = [];
  private stage: Stage | null = null;

  constructor(
    private readonly maze: HTMLElement,
    private readonly signs: Signs,
  ) {
    this.element.addEventListener('animationstart', restBetweenFlips);
  }

  draw(game: Game, { rate, predicted }: DrawOptions, isSmooth: boolean): void {
    this.maze.classList.toggle('gliding', isSmooth);
    if (isSmooth && game.stage !== this.stage) this.build(game);
    this.signs.rideOn(isSmooth ? this.carriers : null, game);
    if (!isSmooth) return;
    const now = performance.now();
    [game.pacman, ...game.ghosts].forEach((character, index) => {
      const sprite = this.sprites[index];
      const isGone = index > 0 && game.ghosts[index - 1].state.status === 'gone';
      const classes = isGone ? '' : drawnClasses(character).join(' ');
      if (classes !== sprite.classes) sprite.art.className = sprite.classes = classes;
      sprite.glider.follow(character, game.isMoving ? rate : 0, now, predicted);
    });
    game.ghosts.forEach((ghost, index) => {
      const sprite = this.sprites[index + 1];
      const together = game.ghosts.filter((other) => hides(ghost, other));
      const fan = fanOut(ghost, together);
      if (fan === sprite.fan) return;
      sprite.art.style.translate = sprite.fan = fan;
      sprite.glider.element.classList.toggle('fanned', fan !== '');
    });
  }

  private build({ stage }: Game): void {
    this.stage = stage;
    this.sprites = [null, ...stage.ghosts].map((role) => {
      // The art is a child of what glides, or the browser would restyle it on every frame.
      const art = element('div');
      if (role) tintGhost(art, role);
      return { art, glider: new Glider(element('div', '', art)) };
    });
    this.carriers = this.sprites.map(({ glider }) => glider.element);
    this.element.replaceChildren(...this.carriers);
  }
}

/**
 * A ripple, a hop or a waddle has two poses. CSS can only give steps to keyframes, which Chromium restyles on every
 * frame all the same. With the steps on the whole effect, it restyles a ghost only when it flips.
 */
function restBetweenFlips({ target, animationName }: AnimationEvent): void {
  if (!TWO_POSES.includes(animationName)) return;
  for (const animation of (target as Element).getAnimations({ subtree: true })) {
    if ((animation as CSSAnimation).animationName !== animationName) continue;
    animation.effect?.updateTiming({ easing: 'steps(2)' });
  }
}

/** Whether two ghosts travel so close together that one covers the other. */
function hides({ state: one, maze }: Ghost, { state: other }: Ghost): boolean {
  if (one.facing !== other.facing || other.status === 'gone') return false;
  const [behind, ahead] = one.offset > other.offset ? [one, other] : [other, one];
  const gap = behind.offset - ahead.offset;
  if (one.cell === other.cell) return gap < HIDING_GAP;
  return maze.neighbour(behind.cell, one.facing) === ahead.cell && CELL - gap < HIDING_GAP;
}

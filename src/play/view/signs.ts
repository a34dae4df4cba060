import type { Character } from '../../engine/character';
import type { Game } from '../../engine/game';
import type { Ghost } from '../../engine/ghost';
import type { Stage } from '../../engine/stage';
import { build, element, setVariables } from '../dom';
import { isUnlit, lightOf } from './darkness';
import type { Layer } from './game-view';
import { tintGhost } from './ghost-tint';
import { translation } from './glider';

interface Sign {
  readonly element: HTMLElement;
  /** Whom it follows: 0 is Pacman, and the ghosts come after him. */
  readonly follows: number;
  readonly classesIn: (game: Game) => string;
  classes?: string;
  /** The cell that it has been put on, unless it rides on a sprite. */
  cell?: number;
}

/**
 * What goes about with a character but is no part of its picture: a sleeper's snores, a boss's bites,
 * ice, the light round Pacman and eyes in the dark. A sign wears its character's classes, and
 * styles/game/signs.css draws it. A plain maze has none.
 */
export class Signs implements Layer {
  readonly element = build('div', { id: 'signs' });
  private signs: Sign[] = [];
  private stage: Stage | null = null;
  private sprites: readonly HTMLElement[] | null = null;

  draw(game: Game): void {
    if (game.stage !== this.stage) this.build(game);
    for (const sign of this.signs) {
      const classes = sign.classesIn(game);
      if (classes !== sign.classes) sign.element.className = sign.classes = classes;
      if (!this.sprites) step(sign, game.ghosts[sign.follows - 1] ?? game.pacman);
    }
  }

  /** Puts the signs on the characters' sprites, where they glide at no cost. Without sprites, they step. */
  rideOn(sprites: readonly HTMLElement[] | null, game: Game): void {
    if (sprites === this.sprites) return;
    this.sprites = sprites;
    for (const sign of this.signs) {
      sign.cell = undefined;
      sign.element.style.transform = '';
      if (sprites) sprites[sign.follows].lastElementChild?.before(sign.element);
      else this.element.append(sign.element);
    }
    this.draw(game);
  }

  private build(game: Game): void {
    for (const { element } of this.signs) element.remove();
    this.stage = game.stage;
    this.sprites = null;
    this.signs = signsFor(game);
    this.element.append(...this.signs.map(({ element }) => element));
  }
}

function signsFor(game: Game): Sign[] {
  const { hooks, ghosts } = game.stage;
  const light = lightOf(game);
  const signs: Sign[] = [];
  if (light !== undefined) {
    const lamp = element('div');
    setVariables(lamp, { light });
    signs.push({ element: lamp, follows: 0, classesIn: () => 'darkness' });
  }
  if (hooks.pacmanClasses) {
    signs.push({ element: element('div'), follows: 0, classesIn: ({ pacman }) => signOf(pacman) });
  }
  for (const role of ghosts) {
    if (light === undefined && !hooks.ghostClasses && !role.asleep) continue;
    const sign = element('div', '', element('div'));
    tintGhost(sign, role);
    const classesIn = ({ ghosts }: Game): string => signOfGhost(ghosts[role.index]);
    signs.push({ element: sign, follows: role.index + 1, classesIn });
  }
  return signs;
}

function signOfGhost(ghost: Ghost): string {
  if (ghost.state.status === 'gone') return 'sign';
  return isUnlit(ghost) ? `${signOf(ghost)} unlit` : signOf(ghost);
}

/** A sign leaves out the classes that would draw the character, or its waiting turn, a second time. */
function signOf({ classes }: Character): string {
  const isDrawn = (name: string): boolean =>
    name === 'pacman' || name === 'ghost' || name.startsWith('wants-');
  return ['sign', ...classes.filter((name) => !isDrawn(name))].join(' ');
}

function step(sign: Sign, { state, point }: Character): void {
  if (sign.cell === state.cell) return;
  sign.cell = state.cell;
  sign.element.style.transform = translation(point);
}

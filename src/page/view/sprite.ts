import type { Character } from '../../engine/character';
import { element } from '../dom';
import { Glider } from './glider';

/** A character's picture, gliding over the board. */
export class Sprite extends Glider {
  private classes = '';

  constructor() {
    super(element('div'));
  }

  /** Only cells answer to `pacman` and `ghost`: see styles/characters.css. */
  dress(character: Character): void {
    const classes = character.classes.join(' ');
    if (classes === this.classes) return;
    this.classes = classes;
    this.element.className = `as-${classes}`.replace(' ghost-', ' as-');
  }
}

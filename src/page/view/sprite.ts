import type { Character } from '../../engine/character';
import { element } from '../dom';
import { artClasses } from './art';
import { Glider } from './glider';

/** A character's picture, gliding over the board. */
export class Sprite extends Glider {
  /** Apart from the element that glides, or the browser would restyle the art on every frame. */
  private readonly art = this.element.appendChild(element('div'));
  private classes = '';

  constructor() {
    super(element('div'));
  }

  dress(character: Character): void {
    const classes = character.classes.join(' ');
    if (classes === this.classes) return;
    this.classes = classes;
    this.art.className = artClasses(classes);
  }
}

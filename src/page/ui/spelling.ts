import { type Direction, DOWN, LEFT, RIGHT } from '../../maze/direction';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

/**
 * Lets a gamepad fill in a short field: up and down turn the last letter, right adds one and left
 * takes one away. Returns false at either end, where the press should move on to another control.
 */
export function spellWithPad(field: HTMLInputElement, direction: Direction): boolean {
  const text = field.value.toUpperCase();
  if (direction === LEFT ? text === '' : direction === RIGHT && text.length === field.maxLength) {
    return false;
  }
  if (direction === LEFT) {
    field.value = text.slice(0, -1);
  } else if (direction === RIGHT || text === '') {
    field.value = text + LETTERS[0];
  } else {
    const turned = LETTERS.indexOf(text.slice(-1)) + (direction === DOWN ? -1 : 1);
    field.value = text.slice(0, -1) + LETTERS.at(turned % LETTERS.length);
  }
  field.dispatchEvent(new Event('input', { bubbles: true }));
  return true;
}

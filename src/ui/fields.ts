import { type Direction, LEFT, RIGHT } from '../maze/direction';
import { isTextField } from '../play/dom';
import { addPickerArrows, stepPicker } from './picker';
import type { Fields } from './screens';
import { spellWithPad } from './spelling';

/** Left and right step a picker, and a gamepad spells in a text field. */
export const FIELDS: Fields = {
  prepare: addPickerArrows,
  take(focused: Element | null, direction: Direction): boolean {
    if (isTextField(focused)) return spellWithPad(focused, direction);
    if (!(focused instanceof HTMLSelectElement) || ![LEFT, RIGHT].includes(direction)) return false;
    stepPicker(focused, direction === LEFT ? -1 : 1);
    return true;
  },
};

import { element } from '../../../play/dom';

/** A radio button that looks like a chip, with the key that picks it. */
export function radioChip(
  group: string,
  label: HTMLElement[],
  pick: () => void,
  key?: string,
): { root: HTMLElement; radio: HTMLInputElement } {
  const radio = Object.assign(element('input'), { type: 'radio', name: group, onclick: pick });
  const root = element('label', 'chip', radio, ...label);
  if (key) root.append(element('kbd', 'for-keyboard', key));
  return { root, radio };
}

import { element } from '../play/dom';

/** Turns each `.picker` inside an element into a list between two arrows that step through it. */
export function addPickerArrows(root: HTMLElement): void {
  for (const select of root.querySelectorAll<HTMLSelectElement>('.picker > select')) {
    if (select.nextElementSibling) continue;
    select.before(arrow(select, -1));
    select.after(arrow(select, 1));
  }
}

function arrow(select: HTMLSelectElement, step: number): HTMLElement {
  const span = element('span');
  span.dataset.step = String(step);
  span.onclick = () => stepPicker(select, step);
  return span;
}

export function stepPicker(select: HTMLSelectElement, step: number): void {
  if (select.length < 2 || select.disabled) return;
  const next = select.selectedIndex + step;
  // A scale doesn't wrap round: one step down from silence must not be full volume.
  if (select.matches('.scale') && !select.options[next]) return;
  select.selectedIndex = (next + select.length) % select.length;
  select.dispatchEvent(new Event('change', { bubbles: true }));
}

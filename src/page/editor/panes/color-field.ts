import { element } from '../../../play/dom';

/** A colour picker, with a button that goes back to the usual colour once another is set. */
export class ColorField {
  readonly root: HTMLElement;
  readonly input = Object.assign(element('input'), { type: 'color' });
  private readonly reset = element('button', '', '↺');

  /** `change` gets the field as its gesture while a colour is being picked. */
  constructor(label: string, name: string, change: (color?: string, gesture?: unknown) => void) {
    const { input, reset } = this;
    input.setAttribute('aria-label', name);
    input.oninput = () => change(input.value, input);
    reset.title = 'Use the usual colour';
    reset.setAttribute('aria-label', `${name}: use the usual`);
    reset.onclick = () => {
      input.focus();
      change(undefined);
    };
    this.root = element('div', 'line color-field', element('label', '', label, input), reset);
  }

  /** Both are CSS colours of any kind, which the browser works out. */
  show(color: string | undefined, usual: string): void {
    const { input } = this;
    input.style.color = color ?? usual;
    input.value = toHex(getComputedStyle(input).color);
    this.reset.hidden = color === undefined;
  }
}

/** A colour field takes only #rrggbb, and a computed colour is always rgb(). */
function toHex(rgb: string): string {
  const channels = (rgb.match(/\d+/g) ?? ['0', '0', '0']).slice(0, 3);
  return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, '0')).join('')}`;
}

import { union } from 'lodash-es';
import { DRAWN_GHOSTS } from '../../../engine/ghost-roles';
import type { LevelGhost } from '../../../engine/level';
import { PERSONALITIES } from '../../../engine/personalities';
import { CORNERS, type GhostSpec } from '../../../engine/rule-set';
import { element } from '../../../play/dom';
import { tintGhost } from '../../../play/view/ghost-tint';
import { ColorField } from './color-field';
import { numberIn, optionsOf, showValue } from './fields';
import { usualLookAhead } from './ghost-edits';

/** The controls for the ghost at one place in the list. They are never rebuilt, so they keep the focus. */
export class GhostRow {
  readonly root: HTMLElement;
  private readonly portrait = element('span');
  private readonly name = Object.assign(element('input'), { maxLength: 200, autocomplete: 'off' });
  private readonly look = element('select');
  private readonly color: ColorField;
  private readonly personality = element('select', '', ...optionsOf(Object.keys(PERSONALITIES)));
  private readonly corner = element('select', '', ...optionsOf(CORNERS));
  private readonly speed = Object.assign(element('input'), {
    type: 'number',
    min: 0.1,
    max: 3,
    step: 0.05,
  });
  private readonly lookAhead = Object.assign(element('input'), {
    type: 'number',
    min: 0,
    max: 127,
  });

  constructor(
    private readonly index: number,
    change: (settings: Partial<LevelGhost>, gesture?: unknown) => void,
    remove: () => void,
  ) {
    const labelled = (
      label: string,
      key: keyof LevelGhost,
      field: HTMLInputElement | HTMLSelectElement,
    ): HTMLElement => {
      field.setAttribute('aria-label', `${label} of ghost ${index + 1}`);
      field.onchange = () =>
        change({ [key]: field instanceof HTMLInputElement ? numberIn(field) : field.value });
      return element('label', '', label, field);
    };
    const { name } = this;
    name.setAttribute('aria-label', `Name of ghost ${index + 1}`);
    name.oninput = () => change({ name: name.value || undefined }, name);
    this.color = new ColorField('Colour', `Colour of ghost ${index + 1}`, (color, gesture) =>
      change({ color }, gesture),
    );
    const button = Object.assign(element('button', '', '✕'), { onclick: remove });
    button.setAttribute('aria-label', `Remove ghost ${index + 1}`);
    this.root = element(
      'li',
      '',
      element('span', 'swatch', this.portrait),
      element(
        'div',
        'line',
        element('label', 'wide', 'Name', name),
        labelled('Look', 'id', this.look),
        this.color.root,
        labelled('Personality', 'personality', this.personality),
        labelled('Speed', 'speed', this.speed),
        labelled('Corner', 'corner', this.corner),
        labelled('Look-ahead', 'lookAhead', this.lookAhead),
      ),
      button,
    );
  }

  /** `complete` is the ghost with what it leaves unsaid filled in. */
  show(ghost: LevelGhost, complete: GhostSpec): void {
    const looks = union(DRAWN_GHOSTS, [ghost.id]);
    if (this.look.options[looks.length - 1]?.value !== looks.at(-1)) {
      this.look.replaceChildren(...optionsOf(looks));
    }
    this.portrait.className = 'ghost';
    tintGhost(this.portrait, { id: ghost.id, color: ghost.color, index: this.index });
    this.color.show(ghost.color, getComputedStyle(this.portrait).getPropertyValue('--tint'));
    showValue(this.name, ghost.name);
    showValue(this.look, ghost.id);
    showValue(this.personality, complete.personality);
    showValue(this.corner, complete.corner);
    showValue(this.speed, ghost.speed ?? 1);
    const usual = usualLookAhead(complete.personality);
    this.lookAhead.disabled = usual === undefined;
    this.lookAhead.parentElement?.classList.toggle('unused', this.lookAhead.disabled);
    showValue(this.lookAhead, usual && (complete.lookAhead ?? usual));
  }
}

import { debounce } from 'lodash-es';
import { parSeconds } from '../../../engine/level-time';
import { buildStage } from '../../../engine/stage';
import { rulesFor } from '../../../rules/rule-sets';
import type { Draft } from '../draft/draft';
import { isLarge } from '../map/picture';

const PAUSE_MS = 250;

/**
 * Shows the par that follows from the maze as a field's placeholder. That takes a reading of the
 * whole maze, so it waits for a pause in the drawing, and for the field to be in view. On a large
 * map, where it would hold up the next stroke, it waits for the field to have the focus.
 */
export class ParHint {
  readonly refresh: () => void = debounce(() => this.show(), PAUSE_MS);
  private isInView = false;

  constructor(
    private readonly field: HTMLInputElement,
    private readonly draft: () => Draft,
  ) {
    new IntersectionObserver((changes) => {
      this.isInView = changes[changes.length - 1].isIntersecting;
      this.show();
    }).observe(field);
    field.onfocus = () => this.show();
  }

  private show(): void {
    if (!this.isInView) return;
    const draft = this.draft();
    if (isLarge(draft.level.map) && document.activeElement !== this.field) {
      this.field.placeholder = 'Auto';
      return;
    }
    const { level } = draft.reading;
    const stage =
      level && buildStage(rulesFor(level), { ...level, parSeconds: undefined }, draft.index + 1);
    this.field.placeholder = stage ? String(parSeconds(stage)) : '';
  }
}

import { debounce } from 'lodash-es';
import { element } from '../../../play/dom';
import { isLarge, showColors } from '../map/picture';
import { thumbnail } from '../../ui/thumbnail';
import type { DrawnLevel } from '../draft/draft-level';

const PAUSE_MS = 200;

/** A few words about a level, and the class that colours them. */
export interface Badge {
  readonly text: string;
  readonly kind: string;
}

/** The thumbnail at one place in a pack, with its level's name and badge. */
export class LevelCard {
  private readonly art = element('span', 'art');
  private readonly name = element('span');
  private readonly badge = element('span', 'badge');
  readonly button: HTMLButtonElement;
  readonly root: HTMLElement;
  private level?: DrawnLevel;
  private readonly drawSoon = debounce(() => this.draw(), PAUSE_MS);

  constructor(index: number) {
    const caption = element('span', 'caption', element('b', '', String(index + 1)), ' ', this.name);
    this.button = element('button', '', this.art, caption, ' ', this.badge);
    this.root = element('li', '', this.button);
  }

  show(level: DrawnLevel, isCurrent: boolean): void {
    const { button, level: before } = this;
    if (button.getAttribute('aria-current') !== String(isCurrent)) {
      button.setAttribute('aria-current', String(isCurrent));
      // The strip is one stop for Tab, and the arrows move along it.
      button.tabIndex = isCurrent ? 0 : -1;
    }
    if (level === before) return;
    this.level = level;
    this.name.textContent = button.title = level.name || 'Untitled';
    showColors(this.art, level);
    if (level.map === before?.map) return;
    // A stroke on a large map has no time to spare.
    if (isCurrent && before && isLarge(level.map)) this.drawSoon();
    else this.draw();
  }

  showBadge({ text, kind }: Badge): void {
    if (this.badge.textContent === text) return;
    Object.assign(this.badge, { textContent: text, className: `badge ${kind}` });
  }

  private draw(): void {
    if (this.level) this.art.replaceChildren(thumbnail(this.level.map));
  }
}

import type { Problem } from '../../../maze/problem';
import { Component } from '../../../play/dom';
import { hasModifier } from '../../../play/input/keyboard';
import { CardDrag } from './card-drag';
import { tallyOf } from './check-pane';
import type { Draft } from '../draft/draft';
import { type Badge, LevelCard } from './level-card';
import markup from './pack-strip.html';
import { readVersion, type DraftLevel } from '../draft/draft-level';

const LONE_HELP = 'Several mazes make a pack: one game, in one link.';
const PACK_HELP = 'Drag to reorder.';
const NO_BADGE: Badge = { text: '', kind: '' };

export interface StripActions {
  add(): void;
  /** What the bot has found out about the level at an index. */
  ratingOf(index: number): Badge | undefined;
}

/** A pack's levels as a row of thumbnails, with the buttons that add, move and remove them. */
export class PackStrip extends Component {
  private readonly list = this.part('pack-levels');
  private readonly cards: LevelCard[] = [];
  private readonly drag = new CardDrag(this.list, (from, to) => {
    this.draft().select(from);
    this.move(to);
  });
  /** The errors of each level that has been checked: a count in words, or ''. */
  private readonly errors = new WeakMap<DraftLevel, string>();
  private shown = '';

  constructor(
    private readonly draft: () => Draft,
    private readonly actions: StripActions,
  ) {
    super(markup);
    const { part } = this;
    part('add-level').onclick = actions.add;
    part('duplicate-level').onclick = () => draft().duplicate();
    part('move-earlier').onclick = () => this.move(draft().index - 1);
    part('move-later').onclick = () => this.move(draft().index + 1);
    // The second click of a double click would remove the next level too.
    part('remove-level').onclick = ({ detail }) => detail < 2 && this.remove();
    this.list.onkeydown = (event) => {
      if (!hasModifier(event) && this.press(event)) event.preventDefault();
    };
  }

  show(): void {
    const { cards } = this;
    const { contents, index, id } = this.draft();
    const levels = contents.pack ? contents.levels : [];
    const hadFocus = this.list.contains(document.activeElement);
    this.drag.cancel();
    for (const card of cards.splice(levels.length)) card.root.remove();
    levels.forEach(({ level }, at) => (cards[at] ??= this.newCard(at)).show(level, at === index));
    this.showBadges();
    const place = `${id} ${index} of ${levels.length}`;
    if (place !== this.shown) this.showPlace(hadFocus);
    this.shown = place;
  }

  /** Takes the problems of the level on show, which has been checked anyway. */
  showProblems(problems: readonly Problem[]): void {
    this.note(this.draft().version, problems);
  }

  showBadges(): void {
    const { levels } = this.draft().contents;
    this.cards.forEach((card, at) => {
      const errors = this.errors.get(levels[at]);
      card.showBadge(
        errors ? { text: errors, kind: 'error' } : (this.actions.ratingOf(at) ?? NO_BADGE),
      );
    });
  }

  /** Call on each turn of the clock. It checks one more level, so that a long pack opens at once. */
  work(): void {
    this.drag.scrollAtEdges();
    const { contents, version } = this.draft();
    const next = contents.levels.find((other) => other !== version && !this.errors.has(other));
    if (next) this.note(next, readVersion(next).problems);
  }

  private note(version: DraftLevel, problems: readonly Problem[]): void {
    const { severity, text } = tallyOf(problems);
    this.errors.set(version, severity === 'error' ? text : '');
    this.showBadges();
  }

  private showPlace(hadFocus: boolean): void {
    const { cards, list, part } = this;
    const { index } = this.draft();
    const isLone = cards.length === 0;
    const wasInside = hadFocus || this.root.contains(document.activeElement);
    this.root.classList.toggle('lone', isLone);
    part('pack-help').textContent = isLone ? LONE_HELP : PACK_HELP;
    const buttons = {
      'duplicate-level': true,
      'move-earlier': index > 0,
      'move-later': index < cards.length - 1,
      'remove-level': cards.length > 1,
    };
    list.hidden = isLone;
    for (const [id, isUseful] of Object.entries(buttons)) {
      part(id).hidden = isLone;
      part(id).setAttribute('aria-disabled', String(!isUseful));
    }
    if (isLone) return void (wasInside && part('add-level').focus());
    const { root, button } = cards[index];
    if (hadFocus) button.focus({ preventScroll: true });
    // Not `scrollIntoView`, which would move the whole page on a phone.
    const least = root.offsetLeft + root.offsetWidth * 1.5 - list.clientWidth;
    list.scrollLeft = Math.min(
      Math.max(list.scrollLeft, least),
      root.offsetLeft - root.offsetWidth / 2,
    );
  }

  private newCard(index: number): LevelCard {
    const card = new LevelCard(index);
    card.button.onclick = () => this.draft().select(index);
    this.list.append(card.root);
    return card;
  }

  private press({ key, shiftKey, repeat }: KeyboardEvent): boolean {
    const { index } = this.draft();
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: this.cards.length - 1 }[
      key
    ];
    if (to !== undefined) {
      if (shiftKey) this.move(to);
      else this.draft().select(to);
    } else if (key === 'Delete' || key === 'Backspace') {
      if (!repeat) this.remove();
    } else if (key === 'Escape') {
      this.drag.cancel();
    } else {
      return false;
    }
    return true;
  }

  private move(to: number): void {
    const draft = this.draft();
    draft.move(to);
    this.part('pack-news').textContent =
      `This maze is number ${draft.index + 1} of ${this.cards.length}.`;
  }

  private remove(): void {
    if (this.cards.length < 2) return;
    const { name = 'the maze' } = this.draft().level;
    this.draft().remove();
    this.part('pack-news').textContent = `Removed ${name}. Undo brings it back.`;
  }
}

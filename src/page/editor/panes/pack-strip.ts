import { html, noChange, nothing, type TemplateResult } from 'lit-html';
import { classMap } from 'lit-html/directives/class-map.js';
import { clamp } from 'lodash-es';
import { hasModifier } from '../../../play/input/keyboard';
import { type DraftLevel, playedLevel } from '../draft/draft-level';
import { whenChanged } from '../fields';
import { isLarge, smallPicture } from '../map/picture';
import type { Workspace } from '../workspace';
import { CardDrag } from './card-drag';
import { tallyOf } from './check-pane';
import type { Prover } from './prover';

/** A pack's levels as a row of thumbnails, with the buttons that add, move and remove them. */
export class PackStrip {
  readonly drag: CardDrag;
  /** Tells a screen reader what the last move or removal did. */
  private news = '';
  /** The current card's place when last drawn. While that stays, its thumbnail waits for a pause in the strokes. */
  private place = '';
  /** Whether a narrow window shows all of the buttons. */
  private isUnfolded = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly prover: Prover,
    private readonly adding: { blank(): void; other(): void },
  ) {
    this.drag = new CardDrag(workspace.redraw, (from, to) => {
      workspace.draft.select(from);
      this.move(to);
    });
  }

  follow(): void {
    this.drag.cancel();
  }

  view(): TemplateResult {
    const { id, index, contents } = this.workspace.draft;
    const { pack, levels } = contents;
    const isFocusIn = (selector: string): boolean =>
      Boolean(document.activeElement?.closest(selector));
    // The focus goes with the current card. It goes to Add when the cards and their buttons are gone.
    const takesFocus = isFocusIn(pack ? '#pack-levels' : '#pack-strip');
    const showCurrent = whenChanged([id, index, levels.length], (strip) =>
      bringIntoView(strip, index, takesFocus),
    );
    const unfold = (): void => {
      this.isUnfolded = !this.isUnfolded;
      this.workspace.redraw();
    };
    return html`<section
      id="pack-strip"
      class=${classMap({ lone: !pack, unfolded: this.isUnfolded })}
      aria-label="The pack's mazes"
      ${showCurrent}
    >
      ${pack ? this.list(levels) : nothing}
      <div id="pack-actions">
        <button id="new-maze" title="A blank maze of this size" @click=${() => this.adding.blank()}>
          + Add<span class="roomy"> a maze</span>
        </button>
        <button
          id="unfold-actions"
          aria-label="More for this maze"
          aria-expanded=${this.isUnfolded}
          ?hidden=${!pack}
          @click=${unfold}
        >
          ⋯
        </button>
        <button
          id="add-level"
          title="Generated, built in, saved or from a file"
          @click=${() => this.adding.other()}
        >
          Add from…
        </button>
        ${pack ? this.buttons(index, levels.length) : nothing}
        <span id="pack-help" class="hint"
          >${pack ? 'Drag to reorder.' : 'All of its mazes travel in one link.'}</span
        >
      </div>
      <p id="pack-news" class="unseen" role="status">${this.news}</p>
    </section>`;
  }

  private list(levels: readonly DraftLevel[]): TemplateResult {
    const { drag } = this;
    const place = `${this.workspace.draft.index} of ${levels.length}`;
    const hasStayed = place === this.place;
    this.place = place;
    return html`<ol
      id="pack-levels"
      class=${drag.held ? 'dragging' : ''}
      aria-describedby="pack-help"
      @keydown=${(event: KeyboardEvent) => !hasModifier(event) && this.press(event) && event.preventDefault()}
      @pointermove=${drag.move}
      @pointerup=${drag.drop}
      @pointercancel=${drag.cancel}
    >
      ${levels.map((version, at) => this.card(version, at, hasStayed))}
    </ol>`;
  }

  /** Only the current card is a stop for Tab, and the arrows move along the strip. */
  private card(version: DraftLevel, at: number, hasStayed: boolean): TemplateResult {
    const { drag } = this;
    const { draft, checker, isSettled, isRestyling } = this.workspace;
    const { level } = version;
    const name = level.name || 'Untitled';
    const isCurrent = at === draft.index;
    const isBeingDrawn =
      isRestyling || (isCurrent && !isSettled && (hasStayed || isLarge(level.map)));
    const tally = tallyOf(checker.known.get(version) ?? []);
    const badge =
      tally.severity === 'error' ? { text: tally.text, kind: 'error' } : this.prover.ratingOf(at);
    return html`<li
      class=${drag.held?.from === at ? 'held' : ''}
      .style=${drag.held ? `translate: ${drag.offsetOf(at)}px` : ''}
      @pointerdown=${(event: PointerEvent) => drag.start(event, at)}
    >
      <button
        title=${name}
        aria-current=${isCurrent}
        tabindex=${isCurrent ? 0 : -1}
        @click=${() => draft.select(at)}
      >
        ${isBeingDrawn ? noChange : smallPicture(playedLevel(version))}
        <span class="caption"><b>${at + 1}</b> <span>${name}</span></span>
        <span class="badge ${badge?.kind}" .textContent=${badge?.text ?? ''}></span>
      </button>
    </li>`;
  }

  private buttons(index: number, count: number): TemplateResult {
    const mover = (way: string, arrow: string, key: string, to: number): TemplateResult =>
      html`<button
        id="move-${way}"
        aria-label="Move this maze ${way}"
        title="Move ${way} (Shift+${key})"
        aria-disabled=${to < 0 || to >= count}
        @click=${() => this.move(to)}
      >
        ${arrow}
      </button>`;
    // The second click of a double click is ignored, since it would remove the next level too.
    const remove = ({ detail }: MouseEvent): unknown => detail < 2 && this.remove();
    return html`
      <button id="duplicate-level" @click=${() => this.workspace.draft.duplicate()}>
        Duplicate
      </button>
      ${mover('earlier', '←', 'Left', index - 1)} ${mover('later', '→', 'Right', index + 1)}
      <button id="remove-level" aria-disabled=${count < 2} @click=${remove}>Remove</button>
    `;
  }

  /** Returns whether the key is one of the strip's. */
  private press({ key, shiftKey, repeat }: KeyboardEvent): boolean {
    const { draft } = this.workspace;
    const { index, contents } = draft;
    const to = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      Home: 0,
      End: contents.levels.length - 1,
    }[key];
    if (to !== undefined) {
      if (shiftKey) this.move(to);
      else draft.select(to);
    } else if (key === 'Delete' || key === 'Backspace') {
      if (!repeat) this.remove();
    } else if (key === 'Escape') this.drag.cancel();
    else return false;
    return true;
  }

  private move(to: number): void {
    const { draft, redraw } = this.workspace;
    draft.move(to);
    this.news = `This maze is number ${draft.index + 1} of ${draft.contents.levels.length}.`;
    redraw();
  }

  private remove(): void {
    const { draft } = this.workspace;
    if (draft.contents.levels.length < 2) return;
    this.news = `Removed ${draft.level.name ?? 'the maze'}. Undo brings it back.`;
    draft.remove();
  }
}

function bringIntoView(strip: Element, index: number, takesFocus: boolean): void {
  const list = strip.querySelector('ol');
  const card = list?.children[index] as HTMLElement | undefined;
  if (takesFocus) (card ?? strip).querySelector('button')?.focus({ preventScroll: true });
  if (!list || !card) return;
  // `scrollIntoView` would move the whole page on a phone.
  const { offsetLeft: left, offsetWidth: width } = card;
  list.scrollLeft = clamp(list.scrollLeft, left + width * 1.5 - list.clientWidth, left - width / 2);
}

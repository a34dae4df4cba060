import { html, type TemplateResult } from 'lit-html';
import { createRef, ref } from 'lit-html/directives/ref.js';
import { findKey } from 'lodash-es';

/** Draw is a tab only in a narrow window. A wide one always shows the tools. */
const LABELS = {
  draw: 'Draw',
  map: 'Map',
  look: 'Look',
  story: 'Story',
  rules: 'Rules',
  share: 'Share',
} as const;

export type Tab = keyof typeof LABELS;

/**
 * The pages of the editor's side, and the buttons that turn to them. The pages lie in a row that
 * scrolls, so a swipe, the Tab key and the browser's search turn them too.
 */
export class Tabs {
  private picked: Tab = 'draw';
  private readonly narrow = matchMedia('(max-width: 860px)');
  private readonly pages = Object.fromEntries(
    Object.keys(LABELS).map((tab) => [tab, createRef<HTMLElement>()]),
  );

  constructor(private readonly redraw: () => void) {
    // Another element scrolls the pages on each side of this width.
    this.narrow.addEventListener('change', () => (this.show(this.picked), redraw()));
  }

  get current(): Tab {
    return this.picked === 'draw' && !this.narrow.matches ? 'map' : this.picked;
  }

  /** Follows any scrolling inside the element that holds the pages. */
  readonly onScroll = {
    capture: true,
    handleEvent: ({ target }: Event): void => {
      const row = target as HTMLElement;
      if (!row.matches('#editor-pages, #editor-side')) return;
      const { left, width } = row.getBoundingClientRect();
      const isInFront = (page: HTMLElement | undefined): boolean =>
        !!page && Math.abs(page.getBoundingClientRect().left - left) < width / 2;
      this.mark(findKey(this.pages, ({ value }) => isInFront(value)) as Tab | undefined);
    },
  };

  show(tab: Tab): void {
    this.mark(tab);
    this.pages[this.current].value?.scrollIntoView({ block: 'nearest', inline: 'start' });
  }

  /** Turns to the page that holds an element. */
  showPageOf(element: Element): void {
    const tab = findKey(this.pages, ({ value }) => value?.contains(element));
    if (tab) this.show(tab as Tab);
  }

  /** Scrolls each page back to its top. */
  rewind(): void {
    for (const { value } of Object.values(this.pages)) value?.scrollTo({ top: 0 });
  }

  page(tab: Tab, content: unknown): TemplateResult {
    const id = tab === 'draw' ? 'editor-tools' : `${tab}-page`;
    return html`<div id=${id} class="tab-page" tabindex="-1" ${ref(this.pages[tab])}>
      ${content}
    </div>`;
  }

  /** `turn` takes the place of just turning to the page. */
  button(tab: Tab, turn = () => this.show(tab), note?: unknown): TemplateResult {
    // A key's press takes the focus along, or the Tab key would go through every earlier page first.
    const press = ({ detail }: MouseEvent): void => {
      if (detail === 0) this.pages[tab].value?.focus({ preventScroll: true });
      turn();
    };
    return html`<button id="show-${tab}" aria-current=${tab === this.current} @click=${press}>
      <span>${LABELS[tab]}</span>${note}
    </button>`;
  }

  private mark(tab = this.current): void {
    if (tab === this.current) return;
    this.picked = tab;
    this.redraw();
  }
}

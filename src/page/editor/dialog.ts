import { html, nothing, type TemplateResult } from 'lit-html';
import { createRef, ref } from 'lit-html/directives/ref.js';

export interface DialogContent {
  readonly id: string;
  readonly heading: string;
  /** A control that is marked `autofocus` gets the focus. */
  readonly body: TemplateResult;
  /** Whether a press outside the dialog closes it. */
  readonly closesEasily?: boolean;
}

/** A modal dialog. Its content is only drawn while it is open. */
export class Dialog {
  private readonly element = createRef<HTMLDialogElement>();
  private content: (() => DialogContent) | null = null;

  constructor(private readonly redraw: () => void) {}

  get isOpen(): boolean {
    return this.content !== null;
  }

  open(content: () => DialogContent): void {
    this.content = content;
    this.redraw();
    if (!this.element.value?.open) this.element.value?.showModal();
  }

  /** Asks a question. Each answer is a button's id, its label and what it does. The first is the likeliest. */
  ask(
    id: string,
    heading: string,
    why: TemplateResult,
    answers: [string, string, () => unknown][],
  ): void {
    const buttons = answers.map(
      ([name, label, act], index) =>
        html`<button
          id=${name}
          class=${index === 0 ? 'primary' : ''}
          aria-describedby="${id}-why"
          ?autofocus=${index === 0}
          @click=${() => (this.close(), act())}
        >
          ${label}
        </button>`,
    );
    const body = html`<div id="${id}-why" class="why">${why}</div>
      <div class="line">${buttons}</div>`;
    this.open(() => ({ id, heading, body }));
  }

  readonly close = (): void => {
    if (!this.isOpen) return;
    this.content = null;
    this.element.value?.close();
    this.redraw();
  };

  focusNextStep(): void {
    this.element.value?.querySelector<HTMLElement>('[autofocus]')?.focus();
  }

  view(): TemplateResult {
    const content = this.content?.();
    // The content covers the dialog, so a press on the dialog itself is a press on its backdrop.
    const press = ({ target }: Event): unknown =>
      content?.closesEasily && target === this.element.value && this.close();
    return html`<dialog
      id=${content?.id ?? nothing}
      aria-label=${content?.heading ?? nothing}
      ${ref(this.element)}
      @cancel=${({ target }: Event) => target === this.element.value && this.close()}
      @pointerdown=${press}
    >
      ${
        content
          ? html`<div>
              <h2>${content.heading}</h2>
              ${content.body}
            </div>`
          : nothing
      }
    </dialog>`;
  }
}

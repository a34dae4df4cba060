import { html, nothing, type TemplateResult } from 'lit-html';

/** A quiet line of text, which takes no room while it is empty. */
export function hint(id: string, text: unknown, role?: 'status'): TemplateResult {
  return html`<p id=${id} class="hint" role=${role ?? nothing}>${text}</p>`;
}

/** A boxed warning, which a screen reader reads out as it appears. */
export function notice(id: string, text: string): TemplateResult {
  return html`<p id=${id} class="notice" role="alert" ?hidden=${!text}>${text}</p>`;
}

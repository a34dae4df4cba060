import { html, render } from 'lit-html';
import type { Work } from '../../../formats/work';
import { element } from '../../../play/dom';
import { inTurns } from '../../../play/turns';

/** Work that is over sooner than this shows nothing. */
const UNNOTICED_MS = 250;

type RunInTurns = <Result>(work: Work<Result>) => Promise<Result>;

/** The dialog that shows the progress of long work, and lets the player cancel it. */
class Waiting {
  private readonly dialog = Object.assign(element('dialog'), { id: 'waiting' });
  private readonly jobs = new Set<AbortController>();

  constructor() {
    this.dialog.setAttribute('aria-labelledby', 'waiting-label');
    this.dialog.oncancel = () => this.cancel();
    // Keys must not reach the scene behind it, where they might undo an edit or start a game.
    this.dialog.onkeydown = (event) => {
      event.stopPropagation();
      if (event.key !== 'Escape') return;
      event.preventDefault();
      this.cancel();
    };
  }

  get isOpen(): boolean {
    return this.dialog.open;
  }

  /** Runs a job while the player watches its progress. It rejects with `Cancelled` if they leave. */
  async run<Result>(label: string, job: (run: RunInTurns) => Promise<Result>): Promise<Result> {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const began = performance.now();
    const onProgress = (share: number): void => {
      // On a slow device, even a small game may take that long. It needs no dialog once it is read.
      if (share < 1 && performance.now() - began > UNNOTICED_MS) this.show(label, share);
    };
    this.jobs.add(lifetime);
    try {
      return await job((work) => inTurns(work, { signal, onProgress }));
    } finally {
      this.end(lifetime);
    }
  }

  cancel(): void {
    for (const job of this.jobs) this.end(job);
  }

  private show(label: string, share: number): void {
    // The label takes the focus, or an Enter that was meant for Play would press Cancel.
    const content = html`
      <p id="waiting-label" tabindex="-1" autofocus>${label}</p>
      <progress aria-labelledby="waiting-label" value=${share}></progress>
      <button id="cancel-waiting" @click=${() => this.cancel()}>Cancel <kbd>Esc</kbd></button>
    `;
    render(content, this.dialog);
    if (this.isOpen) return;
    document.getElementsByTagName('main')[0].append(this.dialog);
    this.dialog.showModal();
  }

  private end(job: AbortController): void {
    job.abort();
    this.jobs.delete(job);
    if (this.jobs.size > 0) return;
    this.dialog.close();
    this.dialog.remove();
  }
}

/** The page has only one such dialog, since it is modal. A change of scene cancels all its jobs. */
export const waiting = new Waiting();

import { Component } from '../../../play/dom';
import { inTurns, type Steps } from './turns';
import markup from './waiting.html';

/** Work that is over sooner than this shows nothing. */
const UNNOTICED_MS = 250;

type RunInTurns = <Result>(work: Steps<Result>) => Promise<Result>;

/** The dialog that shows long work's progress, and is the way out of it. */
class Waiting extends Component {
  private readonly dialog = this.root as HTMLDialogElement;
  private readonly jobs = new Set<AbortController>();

  constructor() {
    super(markup);
    this.part('cancel-waiting').onclick = this.dialog.oncancel = () => this.cancel();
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
      if (performance.now() - began > UNNOTICED_MS) this.show(label, share);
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
    this.part<HTMLProgressElement>('waiting-progress').value = share;
    if (this.isOpen) return;
    this.part('waiting-label').textContent = label;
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

/** The page has one, since it is modal. A change of scene cancels all of its jobs. */
export const waiting = new Waiting();

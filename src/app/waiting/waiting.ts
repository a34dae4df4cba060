import type { Runner } from '../../formats/work';
import { Component } from '../../play/dom';
import { inTurns } from './turns';
import markup from './waiting.html';

/** Work that is over sooner than this shows nothing. */
const UNNOTICED_MS = 250;

/** Runs a job while the player watches its progress. It rejects with `Cancelled` if they leave. */
export type WaitFor = <Result>(
  label: string,
  job: (run: Runner) => Result | Promise<Result>,
) => Promise<Result>;

/** The dialog that shows long work's progress, and is the way out of it. */
export class Waiting extends Component {
  private readonly dialog = this.root as HTMLDialogElement;
  private readonly jobs = new Set<AbortController>();

  /** `sceneSignal` gives the running scene's signal. A job ends with the scene that began it. */
  constructor(
    private readonly parent: HTMLElement,
    private readonly sceneSignal: () => AbortSignal | undefined,
  ) {
    super(markup);
    this.part('cancel-waiting').onclick = this.dialog.oncancel = () => this.cancel();
  }

  get isOpen(): boolean {
    return this.dialog.open;
  }

  readonly waitFor: WaitFor = async (label, job) => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const began = performance.now();
    const onProgress = (share: number): void => {
      if (performance.now() - began > UNNOTICED_MS) this.show(label, share);
    };
    this.sceneSignal()?.addEventListener('abort', () => this.end(lifetime), { signal });
    this.jobs.add(lifetime);
    try {
      return await job((work) => inTurns(work, { signal, onProgress }));
    } finally {
      this.end(lifetime);
    }
  };

  cancel(): void {
    for (const job of this.jobs) this.end(job);
  }

  private show(label: string, share: number): void {
    this.part<HTMLProgressElement>('waiting-progress').value = share;
    if (this.isOpen) return;
    this.part('waiting-label').textContent = label;
    this.parent.append(this.dialog);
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

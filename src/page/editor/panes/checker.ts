import type { Problem } from '../../../maze/problem';
import type { Draft } from '../draft/draft';
import { isLarge } from '../map/picture';
import { type DrawnLevel, readDrawn } from '../draft/draft-level';

/** Finds a draft's problems. A large map takes longer than a frame, so a worker checks it. */
export class Checker {
  private worker?: Worker;
  private isBroken = false;
  /** The level that the worker has, and the one whose problems are wanted. */
  private checking: DrawnLevel | null = null;
  private wanted: DrawnLevel | null = null;

  constructor(
    private readonly workerUrl: string,
    private readonly report: (problems: readonly Problem[]) => void,
  ) {}

  check(draft: Draft): void {
    this.wanted = null;
    if (!isLarge(draft.level.map) || draft.hasBrokenText || this.isBroken) {
      return this.report(draft.reading.problems);
    }
    this.wanted = draft.level;
    this.sendNext();
  }

  /** One level at a time, so that a long stroke leaves no queue behind it. */
  private sendNext(): void {
    if (this.checking || !this.wanted) return;
    this.checking = this.wanted;
    this.worker ??= this.startWorker();
    this.worker.postMessage(this.checking);
  }

  private startWorker(): Worker {
    const worker = new Worker(this.workerUrl);
    worker.onmessage = ({ data }: MessageEvent<Problem[]>) => {
      const isCurrent = this.checking === this.wanted;
      this.checking = null;
      if (isCurrent) this.report(data);
      else this.sendNext();
    };
    // Its script may not load, as when the line has dropped.
    worker.onerror = () => {
      this.isBroken = true;
      if (this.wanted) this.report(readDrawn(this.wanted).problems);
    };
    return worker;
  }
}

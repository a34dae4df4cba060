import { pick } from 'lodash-es';
import type { Problem } from '../../../maze/problem';
import type { Background } from '../background';
import type { Draft } from '../draft/draft';
import { type DraftLevel, hasUnfinishedText, readVersion } from '../draft/draft-level';
import { isLarge } from '../map/picture';

/** Finds a draft's problems. A large map takes longer than a frame, so a worker checks it. */
export class Checker {
  /** The problems of the level on show. While the worker is busy, they are the last that were found. */
  problems: readonly Problem[] = [];
  /** The problems of each level that has been checked. */
  readonly known = new WeakMap<DraftLevel, readonly Problem[]>();
  /** The level that the worker has, and the one whose problems are wanted. */
  private checking: DraftLevel | null = null;
  private wanted: DraftLevel | null = null;

  constructor(
    private readonly background: Background,
    private readonly redraw: () => void,
  ) {}

  check(draft: Draft): void {
    if (!isLarge(draft.level.map) || hasUnfinishedText(draft.version) || this.background.isBroken) {
      return this.checkNow(draft);
    }
    this.wanted = draft.version;
    void this.sendNext();
  }

  checkNow({ version, reading }: Draft): void {
    this.wanted = null;
    this.known.set(version, (this.problems = reading.problems));
  }

  /** Checks one more of a pack's other levels. They get a turn of the clock each, so that a long pack opens at once. */
  checkAnother({ contents, version }: Draft): void {
    const next = contents.levels.find((other) => other !== version && !this.known.has(other));
    if (!next) return;
    this.known.set(next, readVersion(next).problems);
    this.redraw();
  }

  /** The worker gets one level at a time, so that a long stroke leaves no queue behind it. */
  private async sendNext(): Promise<void> {
    const version = this.wanted;
    if (this.checking || !version) return;
    this.checking = version;
    const job = pick(version, 'level', 'inherited', 'footing');
    const problems = await this.background.ask<Problem[]>(job);
    this.checking = null;
    if (version !== this.wanted) return this.sendNext();
    this.known.set(version, (this.problems = problems ?? readVersion(version).problems));
    this.redraw();
  }
}

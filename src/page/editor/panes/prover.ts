import { html, type TemplateResult } from 'lit-html';
import { range } from 'lodash-es';
import type { Proof } from '../../../bot/prove';
import type { Recording } from '../../../engine/recording';
import { TICKS_PER_SECOND } from '../../../engine/units';
import { levelLabel } from '../../../formats/pack';
import type { DraftPack } from '../draft/draft-pack';
import type { Workspace } from '../workspace';
import { Proofs } from './proofs';

/** The search gets this much of each turn of the clock, so that the page keeps answering. */
const TURN_MS = 9;
/** A turn also ends after this many slices, in case the browser's timer is too coarse. */
const MOST_SLICES = 50;

/** "Prove it" and "Prove all": has the bot clear levels, and says how hard they are. */
export class Prover {
  private readonly proofs = new Proofs();
  /** What the bot was last asked about, and whether that was all of its levels. */
  private asked: { contents: DraftPack; isAll: boolean } | null = null;
  private search: ReturnType<Proofs['prove']> | null = null;
  /** The index of the level that the bot is playing, and how much of the whole search is done. */
  private progress = { index: -1, done: 0 };

  constructor(
    private readonly workspace: Workspace,
    private readonly watch: (run: Recording) => void,
  ) {}

  /** Any change to the draft stops the search. Looking at another level does not. */
  follow(): void {
    if (this.workspace.draft.contents !== this.asked?.contents) this.asked = this.search = null;
  }

  view(): TemplateResult {
    const { workspace, search } = this;
    const { contents, index } = workspace.draft;
    const found = this.proofs.of(contents, index);
    const proof = !search && found?.holds ? found.proof : undefined;
    const run = proof?.recording;
    const results = [
      this.asked?.isAll ? this.summarize(contents) : '',
      proof ? describe(proof, contents.pack && index + 1) : '',
    ];
    const result = search ? 'The bot is playing. Any change stops it.' : results.join(' ').trim();
    return html`
      <div class="line">
        <button id="prove" @click=${() => workspace.ifPlayable(() => this.start(false))}>
          Prove it
        </button>
        <button id="prove-all" ?hidden=${!contents.pack} @click=${() => this.start(true)}>
          Prove all
        </button>
        <button id="watch-proof" ?hidden=${!run} @click=${() => run && this.watch(run)}>
          Watch the run
        </button>
        <progress
          id="proof-progress"
          aria-label="Proving"
          ?hidden=${!search}
          value=${this.progress.done}
        ></progress>
      </div>
      <p id="proof-result" class="hint" role="status" .textContent=${result}></p>
    `;
  }

  /** A word for a level's card, and the class that colours it. A level that has moved gets a question mark. */
  ratingOf(index: number): { text: string; kind: string } | undefined {
    if (this.search && index === this.progress.index) return { text: 'proving…', kind: '' };
    const found = this.proofs.of(this.workspace.draft.contents, index);
    if (!found) return undefined;
    const { recording, difficulty } = found.proof;
    const word = recording ? difficulty.word : 'not cleared';
    if (!found.holds) return { text: `${word}?`, kind: '' };
    return { text: word, kind: recording ? `rated-${word}` : 'warning' };
  }

  /** Call this on each turn of the clock. */
  work(): void {
    if (!this.search) return;
    const until = performance.now() + TURN_MS;
    for (let slice = 0; this.search && slice < MOST_SLICES && performance.now() < until; slice++) {
      const { done, value } = this.search.next();
      if (done) this.search = null;
      else this.progress = value;
    }
    this.workspace.redraw();
  }

  private start(isAll: boolean): void {
    const { contents, index } = this.workspace.draft;
    this.asked = { contents, isAll };
    this.search = this.proofs.prove(contents, isAll ? range(contents.levels.length) : [index]);
    this.progress = { index: -1, done: 0 };
    this.workspace.redraw();
  }

  private summarize(contents: DraftPack): string {
    const { levels } = contents;
    const failures = levels.flatMap(({ level }, index) => {
      const found = this.proofs.of(contents, index);
      if (found?.holds && found.proof.recording) return [];
      return `${levelLabel(level, index)}${found?.holds ? '' : ', which has errors'}`;
    });
    if (failures.length === 0) return 'Every maze can be cleared.';
    return `The bot cleared ${levels.length - failures.length} of ${levels.length} mazes. Not cleared: ${failures.join('; ')}.`;
  }
}

/** `number` is the level's number, if it is in a pack. */
function describe({ recording, livesLost, gaveUp, difficulty }: Proof, number?: number): string {
  const it = number ? `level ${number}` : 'it';
  const seconds = Math.ceil((recording?.lastTick ?? 0) / TICKS_PER_SECOND);
  const cost = livesLost === 0 ? 'without losing a life' : `losing ${livesLost} of its lives`;
  if (!recording) {
    return gaveUp
      ? 'The bot gave up: the maze is too large, with this many ghosts, to search to the end.'
      : `The bot found no way to clear ${it}.`;
  }
  return [
    `The bot cleared ${it} in ${seconds} s, ${cost}.`,
    `Difficulty: ${difficulty.word}.`,
    `Lives lost per clear, with slowed reactions: about ${difficulty.livesPerClear}.`,
  ].join(' ');
}

import { range } from 'lodash-es';
import type { Proof } from '../../../bot/prove';
import type { Recording } from '../../../engine/recording';
import { TICKS_PER_SECOND } from '../../../engine/units';
import { levelLabel } from '../../../formats/pack';
import { Component } from '../../../play/dom';
import type { DraftPack } from '../draft/draft-pack';
import type { Draft } from '../draft/draft';
import type { Badge } from './level-card';
import { Proofs } from './proofs';
import markup from './prover.html';

/** The search gets this much of each turn of the clock, so that the page keeps answering. */
const TURN_MS = 9;
/** This ends the turn too, in a browser whose timer is too coarse. */
const MOST_SLICES = 50;

export interface ProverActions {
  ifPlayable(use: () => void): void;
  watch(run: Recording): void;
  /** Called when `ratingOf` may have a new answer. */
  onRating(): void;
}

/** "Prove it" and "Prove all": has the bot clear levels, and says how hard they are. */
export class Prover extends Component {
  private readonly progress = this.part<HTMLProgressElement>('proof-progress');
  private readonly proofs = new Proofs();
  private contents?: DraftPack;
  private search: ReturnType<Proofs['prove']> | null = null;
  /** The index of the level that the bot is playing, and whether it was asked for all of them. */
  private playing = -1;
  private isAll = false;

  constructor(
    private readonly draft: () => Draft,
    private readonly actions: ProverActions,
  ) {
    super(markup);
    this.part('prove').onclick = () => actions.ifPlayable(() => this.start([draft().index], false));
    this.part('prove-all').onclick = () => this.start(range(draft().contents.levels.length), true);
  }

  /** Any change stops the search. Looking at another level is none. */
  show(): void {
    const { part } = this;
    const { contents, index } = this.draft();
    if (contents !== this.contents) [this.search, this.isAll] = [null, false];
    this.contents = contents;
    const found = this.search ? undefined : this.proofs.of(contents, index);
    const recording = found?.holds && found.proof.recording;
    part('prove-all').hidden = !contents.pack;
    this.progress.hidden = !this.search;
    part('watch-proof').hidden = !recording;
    part('watch-proof').onclick = () => recording && this.actions.watch(recording);
    part('proof-result').textContent = this.search
      ? 'The bot is playing. Any change stops it.'
      : [
          this.isAll ? this.summarize(contents) : '',
          found?.holds ? describe(found.proof, contents.pack && index + 1) : '',
        ]
          .join(' ')
          .trim();
  }

  /** A level that has moved keeps its word, with a question mark. */
  ratingOf(index: number): Badge | undefined {
    if (this.search && index === this.playing) return { text: 'proving…', kind: '' };
    const found = this.proofs.of(this.draft().contents, index);
    if (!found) return undefined;
    const { recording, difficulty } = found.proof;
    const word = recording ? difficulty.word : 'not cleared';
    if (!found.holds) return { text: `${word}?`, kind: '' };
    return { text: word, kind: recording ? `rated-${word}` : 'warning' };
  }

  work(): void {
    const until = performance.now() + TURN_MS;
    for (
      let slices = 0;
      this.search && slices < MOST_SLICES && performance.now() < until;
      slices++
    ) {
      const { done, value } = this.search.next();
      const before = this.playing;
      this.playing = done ? -1 : value.index;
      if (done) {
        this.search = null;
        this.show();
      } else this.progress.value = value.done;
      if (this.playing !== before) this.actions.onRating();
    }
  }

  private start(indexes: number[], isAll: boolean): void {
    this.search = this.proofs.prove(this.draft().contents, indexes);
    [this.playing, this.isAll] = [-1, isAll];
    this.progress.value = 0;
    this.show();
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

/** `number` is the level's in a pack. */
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

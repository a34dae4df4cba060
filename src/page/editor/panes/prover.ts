import { html, nothing, render, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { clamp, compact, range } from 'lodash-es';
import { describeLeft, ONLY_BY_LOSING_LIVES, ratingText } from '../../../bot/findings';
import type { Proof } from '../../../bot/prove';
import type { Recording } from '../../../engine/recording';
import { TICKS_PER_SECOND } from '../../../engine/units';
import { levelLabel } from '../../../formats/pack';
import { LEVEL_RANGES } from '../../../formats/schema/limits';
import type { Point } from '../../../maze/point';
import { element } from '../../../play/dom';
import type { TickHooks } from '../../../play/paced-game';
import { rulesFor } from '../../../rules/rule-sets';
import type { DraftPack } from '../draft/draft-pack';
import type { Workspace } from '../workspace';
import { type OwnClear, recordingOf } from '../../storage/own-clears';
import { noteClears, type Playtest } from './playtest-clears';
import { keyToMarks, marksOnMap } from './proof-marks';
import { keyOf, Proofs, setupOf } from './proofs';

/** The search gets this much of each turn of the clock, so that the page keeps answering. */
const TURN_MS = 9;
/** A turn also ends after this many slices, in case the browser's timer is too coarse. */
const MOST_SLICES = 50;

const CLEARED_BY_YOU = 'you won';
const CLEARED_WITH_HELP =
  'Your clear was at a lowered speed, so it isn’t a proof. Put the speed back in Settings, and playtest again.';

/** "Prove it" and "Prove all": has the bot clear levels, and says how hard they are. It shows the designer's own clears too. */
export class Prover {
  /** A layer for the map, with the marks of the bot's best run. */
  readonly marks = Object.assign(element('div'), { id: 'proof-marks' });
  private readonly proofs = new Proofs();
  /** What the bot was last asked about, and whether that was all of its levels. */
  private asked: { contents: DraftPack; isAll: boolean } | null = null;
  private search: ReturnType<Proofs['prove']> | null = null;
  /** The index of the level that the bot is playing, and how much of the whole search is done. */
  private progress = { index: -1, done: 0 };
  /** The `playKey` of each maze that was cleared at a lowered speed. */
  private readonly clearedWithHelp = new Set<string>();

  constructor(
    private readonly workspace: Workspace,
    private readonly watch: (run: Recording) => void,
  ) {}

  /** Any change to the draft stops the search. Looking at another level does not. */
  follow(): void {
    this.proofs.refresh();
    if (this.workspace.draft.contents !== this.asked?.contents) this.asked = this.search = null;
  }

  /** Follows a playtest, to keep its clears. */
  readonly followPlaytest = (playtest: Playtest): TickHooks =>
    noteClears(playtest, (key) => this.clearedWithHelp.add(key));

  /** `goTo` takes the map's cursor to a cell. */
  view(goTo: (cell: Point) => void): TemplateResult {
    const { workspace, search } = this;
    const { contents, index } = workspace.draft;
    const found = this.proofs.of(contents, index);
    const proof = !search && found?.holds ? found.proof : undefined;
    const best = proof?.best;
    const results = [
      this.asked?.isAll ? this.summarize(contents) : '',
      proof ? describe(proof, contents.pack && index + 1) : '',
    ];
    const result = search ? 'The bot is playing. Any change stops it.' : results.join(' ').trim();
    render(
      guard([best], () => (best ? marksOnMap(best) : nothing)),
      this.marks,
    );
    // The run is shown in the maze as it looks now, which may have new names or colours.
    const watch = (): unknown =>
      best &&
      workspace.ifPlayable(() =>
        this.watch({ ...best.recording, setup: setupOf(contents, index) }),
      );
    return html`
      <div class="line">
        <button id="prove" @click=${() => workspace.ifPlayable(() => this.start(false))}>
          Prove it
        </button>
        <button id="prove-all" ?hidden=${!contents.pack} @click=${() => this.start(true)}>
          Prove all
        </button>
        <button id="watch-proof" ?hidden=${!best} @click=${watch}>
          ${proof?.recording ? 'Watch the run' : 'Watch its best run'}
        </button>
        <progress
          id="proof-progress"
          aria-label="Proving"
          ?hidden=${!search}
          value=${this.progress.done}
        ></progress>
      </div>
      <p id="proof-result" class="hint" role="status" .textContent=${result}></p>
      ${guard([best], () => keyToMarks(best, goTo))} ${this.ownClearView()}
    `;
  }

  /** The words for a level's card, and the class that colours them. A rating of a level that has moved gets a question mark. */
  ratingOf(index: number): { text: string; kind: string } | undefined {
    if (this.search && index === this.progress.index) return { text: 'proving…', kind: '' };
    const { contents } = this.workspace.draft;
    const found = this.proofs.of(contents, index);
    const isOwn = this.proofs.ownClear(contents, index) !== undefined;
    if (!found) return isOwn ? { text: CLEARED_BY_YOU, kind: 'fine' } : undefined;
    const { recording, livesLost, difficulty } = found.proof;
    const isCleared = recording !== null || isOwn;
    const rating = `${isCleared ? ratingText(difficulty) : 'not cleared'}${found.holds ? '' : '?'}`;
    const note = isOwn ? CLEARED_BY_YOU : found.holds && livesLost > 0 && 'lost a life';
    const kind = isCleared ? `rated-${difficulty.word}` : 'warning';
    return { text: compact([rating, note]).join('\n'), kind: found.holds ? kind : '' };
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

  private ownClearView(): TemplateResult | typeof nothing {
    const { workspace } = this;
    const { draft } = workspace;
    const { contents, index, level } = draft;
    const clear = this.proofs.ownClear(contents, index);
    if (!clear) {
      const hadHelp = this.clearedWithHelp.has(keyOf(contents.levels[index]));
      return hadHelp ? html`<p id="own-clear" class="hint">${CLEARED_WITH_HELP}</p>` : nothing;
    }
    const { min, max } = LEVEL_RANGES.parSeconds;
    const parSeconds = clamp(secondsOf(clear), min, max);
    const isPar = level.parSeconds === parSeconds;
    const watch = (): void =>
      workspace.ifPlayable(() => this.watch(recordingOf(clear, setupOf(contents, index))));
    return html`
      <p id="own-clear" class="hint">${describeOwn(clear)}</p>
      <div class="line">
        <button id="watch-own-clear" @click=${watch}>Watch your run</button>
        <button
          id="take-par"
          ?hidden=${!rulesFor(level).hasPar}
          aria-disabled=${isPar}
          @click=${() => draft.set({ parSeconds })}
        >
          ${isPar ? `The par is ${parSeconds} s` : `Make ${parSeconds} s the par`}
        </button>
      </div>
    `;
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
      if ((found?.holds && found.proof.recording) || this.proofs.ownClear(contents, index)) {
        return [];
      }
      return `${levelLabel(level, index)}${found?.holds ? '' : ', which has errors'}`;
    });
    if (failures.length === 0) return 'Every maze can be cleared.';
    return `Proved: ${levels.length - failures.length} of ${levels.length} mazes. Not cleared: ${failures.join('; ')}.`;
  }
}

/** `number` is the level's number, if it is in a pack. */
function describe(
  { recording, livesLost, gaveUp, difficulty, best }: Proof,
  number?: number,
): string {
  const it = number ? `level ${number}` : 'it';
  if (!recording) {
    const verdict = gaveUp
      ? 'The bot gave up: the maze is too large, with this many ghosts, to search to the end.'
      : `The bot found no way to clear ${it}, though there may be one.`;
    return compact([verdict, describeLeft(best)]).join(' ');
  }
  const seconds = Math.ceil(recording.lastTick / TICKS_PER_SECOND);
  return compact([
    livesLost === 0
      ? `The bot cleared ${it} in ${seconds} s, without losing a life.`
      : `The bot cleared ${it} in ${seconds} s, but only by losing ${livesLost} of its lives.`,
    livesLost > 0 && ONLY_BY_LOSING_LIVES,
    `Difficulty: ${ratingText(difficulty)}.`,
    'The number is the lives that it loses for each clear, with slowed reactions.',
  ]).join(' ');
}

function describeOwn(clear: OwnClear): string {
  const seconds = secondsOf(clear);
  const what =
    clear.livesLost === 0
      ? `You cleared it in ${seconds} s, without losing a life.`
      : `You cleared it in ${seconds} s, losing ${clear.livesLost} of your lives.`;
  return `${what} That is a proof until the maze changes.`;
}

/** It is rounded up, so that the clear itself is under a par of that time. */
function secondsOf({ levelTicks }: OwnClear): number {
  return Math.ceil(levelTicks / TICKS_PER_SECOND);
}

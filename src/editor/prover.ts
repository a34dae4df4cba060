import { type Progress, type Proof, prove } from '../bot/prove';
import type { Level } from '../engine/level';
import type { Recording } from '../engine/recording';
import { TICKS_PER_SECOND } from '../engine/units';
import { Component } from '../play/dom';
import { rulesFor } from '../rules/rule-sets';
import markup from './prover.html';

/** The search gets this much of each turn of the clock, so that the page keeps answering. */
const TURN_MS = 9;
/** This ends the turn too, in a browser whose timer is too coarse. */
const MOST_SLICES = 50;

/** "Prove it": has the bot clear the level, and says how hard it is. */
export class Prover extends Component {
  private readonly progress = this.part<HTMLProgressElement>('proof-progress');
  private level?: Level;
  private search: Generator<Progress, Proof> | null = null;

  constructor(
    onProve: () => void,
    private readonly watch: (run: Recording) => void,
  ) {
    super(markup);
    this.part('prove').onclick = onProve;
  }

  start(level: Level): void {
    this.forget();
    this.search = prove({ rules: rulesFor(level), level, startLevel: 1, seed: 1 });
    this.progress.hidden = false;
    this.progress.value = 0;
    this.part('proof-result').textContent = 'The bot is playing. Any change to the level stops it.';
  }

  /** A proof holds only for the level as it was. */
  follow(level: Level): void {
    if (level !== this.level) this.forget();
    this.level = level;
  }

  private forget(): void {
    this.search = null;
    this.progress.hidden = this.part('watch-proof').hidden = true;
    this.part('proof-result').textContent = '';
  }

  work(): void {
    const until = performance.now() + TURN_MS;
    for (
      let slices = 0;
      this.search && slices < MOST_SLICES && performance.now() < until;
      slices++
    ) {
      const step = this.search.next();
      if (step.done) this.finish(step.value);
      else this.progress.value = step.value.done;
    }
  }

  private finish({ recording, livesLost, gaveUp, difficulty }: Proof): void {
    this.forget();
    const seconds = Math.ceil((recording?.lastTick ?? 0) / TICKS_PER_SECOND);
    const cost = livesLost === 0 ? 'without losing a life' : `losing ${livesLost} of its lives`;
    this.part('proof-result').textContent = [
      recording
        ? `The bot cleared it in ${seconds} s, ${cost}.`
        : gaveUp
          ? 'The bot gave up: the maze is too large, with this many ghosts, to search to the end.'
          : 'The bot found no way to clear it.',
      `Difficulty: ${difficulty.word}.`,
      `Lives lost per clear, with slowed reactions: about ${difficulty.livesPerClear}.`,
    ].join(' ');
    this.part('watch-proof').hidden = !recording;
    this.part('watch-proof').onclick = () => recording && this.watch(recording);
  }
}

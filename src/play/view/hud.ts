import { dotPoints } from '../../engine/dots';
import type { Game } from '../../engine/game';
import { element, type FindPart, setVariables } from '../dom';
import { clockText, isTimeShort, parText, secondsLeft, secondsPlayed } from './times';

type Figure =
  'score' | 'best' | 'level' | 'clock' | 'played' | 'lives' | 'countdown' | 'dot' | 'pace';

/** A pack may give more lives than a phone has room for, so past this many they are counted. */
const MOST_LIVES_DRAWN = 5;

/** Writes a number to its element's `data-value`, and calls `show`, only when it changes. */
function counter(
  root: HTMLElement,
  show = (value: number): void => void (root.textContent = String(value)),
): (value: number) => void {
  let shown: number | undefined;
  return (value) => {
    if (value === shown) return;
    shown = value;
    root.dataset.value = String(value);
    show(value);
  };
}

export function describeLives(lives: number): string {
  return lives === 1 ? '1 life' : `${lives} lives`;
}

/** The figures above the board, and the lives, maze name and fruit below it. */
export class Hud {
  /** The score to beat. */
  private record = 0;
  private canBeBeaten = false;

  private readonly counters: Record<Figure, (value: number) => void>;
  private readonly clock: HTMLElement;

  constructor(private readonly part: FindPart) {
    const lives = part('lives');
    const played = part('played');
    const clock = (this.clock = part('clock'));
    // The stylesheet fills these two gauges, and heats the maze with them: see score-attack.css.
    const gauge = (name: string): ((value: number) => void) =>
      counter(part(name), (value) => {
        part(name).textContent = String(value);
        for (const area of ['stage', 'status']) setVariables(part(area), { [name]: value });
      });
    this.counters = {
      score: counter(part('score')),
      best: counter(part('best')),
      level: counter(part('level')),
      clock: counter(clock, (seconds) => (clock.textContent = clockText(seconds))),
      countdown: counter(part('countdown')),
      dot: gauge('worth'),
      pace: gauge('pace'),
      played: counter(played, (seconds) => (played.textContent = clockText(seconds))),
      lives: counter(lives, (count) => {
        lives.setAttribute('aria-label', describeLives(count));
        const isCounted = lives.classList.toggle('counted', count > MOST_LIVES_DRAWN);
        const length = isCounted ? 1 : count;
        lives.replaceChildren(...Array.from({ length }, () => element('span')));
      }),
    };
  }

  /** The best rises with the score only in a game whose score will be kept. */
  setBest(record: number, canBeBeaten = false): void {
    this.record = record;
    this.canBeBeaten = canBeBeaten;
  }

  /** Shows another figure next to the score, until the signal aborts. */
  addBesideScore(figure: HTMLElement, signal: AbortSignal): void {
    this.part('score').parentElement?.after(figure);
    signal.addEventListener('abort', () => figure.remove());
  }

  showStage(game: Game): void {
    const { part } = this;
    const kinds = [...new Set(game.state.fruits)];
    part('time').hidden = game.stage.limitTicks === null;
    part('hud').classList.toggle('timed', game.stage.limitTicks !== null);
    part('hud').classList.toggle('attack', !!game.state.attack);
    part('gauges').hidden = part('countdown').hidden = !game.state.attack;
    part('maze-name').textContent = game.stage.level.name ?? '';
    // A par that only follows from the maze is no goal of its designer's, so it waits for the clear.
    part('par').hidden = game.stage.level.parSeconds === undefined;
    part('par-time').textContent = parText(game.stage);
    part('fruits').setAttribute('aria-label', `Fruit: ${kinds.join(', ') || 'none'}`);
    part('fruits').replaceChildren(...kinds.map((kind) => element('span', kind)));
  }

  draw(game: Game): void {
    const { counters } = this;
    const { state } = game;
    counters.score(state.score);
    counters.best(Math.max(this.record, this.canBeBeaten ? state.score : 0));
    counters.level(state.level);
    counters.lives(state.lives);
    if (game.stage.level.parSeconds) counters.played(Math.ceil(secondsPlayed(game)));
    const seconds = secondsLeft(game);
    if (seconds === null) return;
    counters.clock(seconds);
    const isShort = this.clock.classList.toggle('urgent', isTimeShort(game));
    if (!state.attack) return;
    counters.countdown(isShort ? seconds : 0);
    counters.dot(dotPoints(game));
    counters.pace(game.pace);
  }
}

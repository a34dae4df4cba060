import type { Game } from '../../engine/game';
import { element, type FindPart } from '../dom';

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
  record = 0;

  private readonly counters: Record<'score' | 'best' | 'level' | 'lives', (value: number) => void>;

  constructor(private readonly part: FindPart) {
    const lives = part('lives');
    this.counters = {
      score: counter(part('score')),
      best: counter(part('best')),
      level: counter(part('level')),
      lives: counter(lives, (count) => {
        lives.setAttribute('aria-label', describeLives(count));
        lives.replaceChildren(...Array.from({ length: count }, () => element('span')));
      }),
    };
  }

  showStage(game: Game): void {
    const { part } = this;
    const kinds = [...new Set(game.state.fruits)];
    part('maze-name').textContent = game.stage.level.name ?? '';
    part('fruits').setAttribute('aria-label', `Fruit: ${kinds.join(', ') || 'none'}`);
    part('fruits').replaceChildren(...kinds.map((kind) => element('span', kind)));
  }

  draw({ state }: Game): void {
    const { counters } = this;
    counters.score(state.score);
    counters.best(Math.max(this.record, state.score));
    counters.level(state.level);
    counters.lives(state.lives);
  }
}

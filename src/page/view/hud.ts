import type { Game } from '../../engine/game';
import { byId, element } from '../dom';

/** Writes a number to its element's `data-value`, and calls `show`, only when it changes. */
function counter(
  id: string,
  show = (root: HTMLElement, value: number): void => void (root.textContent = String(value)),
): (value: number) => void {
  const root = byId(id);
  let shown: number | undefined;
  return (value) => {
    if (value === shown) return;
    shown = value;
    root.dataset.value = String(value);
    show(root, value);
  };
}

export function describeLives(lives: number): string {
  return lives === 1 ? '1 life' : `${lives} lives`;
}

/** The figures above the board, and the lives, maze name and fruit below it. */
export class Hud {
  /** The score to beat. */
  record = 0;

  private readonly score = counter('score');
  private readonly best = counter('best');
  private readonly level = counter('level');
  private readonly lives = counter('lives', (root, lives) => {
    root.setAttribute('aria-label', describeLives(lives));
    root.replaceChildren(...Array.from({ length: lives }, () => element('span')));
  });

  showStage(game: Game): void {
    const kinds = [...new Set(game.state.fruits)];
    byId('maze-name').textContent = game.stage.level.name ?? '';
    byId('fruits').setAttribute('aria-label', `Fruit: ${kinds.join(', ') || 'none'}`);
    byId('fruits').replaceChildren(...kinds.map((kind) => element('span', kind)));
  }

  draw({ state }: Game): void {
    const { score } = state;
    this.score(score);
    this.best(Math.max(this.record, score));
    this.level(state.level);
    this.lives(state.lives);
  }
}

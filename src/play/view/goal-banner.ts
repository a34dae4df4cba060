import type { Game } from '../../engine/game';
import { toTicks } from '../../engine/units';
import { build, element } from '../dom';
import type { DrawOptions, Layer } from './game-view';
import { describeGoal } from './goal-words';

/** "Ready!" is too brief to read a sentence in, so the goal stays up for this much of the level. */
const LINGER_TICKS = toTicks(2);

/**
 * Says the goal as a level starts. It lies over the row of goals, so that it hides little of the maze,
 * and gives way to that row while the game stands still.
 */
export class GoalBanner implements Layer {
  readonly element = build('p', { id: 'goal-banner', hidden: '' });
  private shown: Game['stage'] | null = null;

  draw(game: Game, { rate, ready, demo }: DrawOptions): void {
    const { phase, levelTicks, livesLost } = game.state;
    const lingers = phase === 'playing' && levelTicks < LINGER_TICKS && rate > 0;
    const isStarting = phase === 'ready' ? ready : lingers;
    const due = isStarting && livesLost === 0 && !demo ? game.stage : null;
    if (due === this.shown) return;
    this.shown = due;
    const goal = due ? describeGoal(game) : '';
    this.element.hidden = !goal;
    this.element.replaceChildren(element('span', '', goal));
  }
}

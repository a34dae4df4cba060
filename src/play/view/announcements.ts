import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/game';
import { describeLives } from './hud';

export function describeStage({ state, stage }: Game): string {
  const name = stage.level.name ? `, ${stage.level.name}` : '';
  return `Level ${state.level}${name}. ${describeLives(state.lives)}.`;
}

/** What a screen reader is told of an event: lives, levels and results, but never each dot. */
export function describeEvent(event: GameEvent, game: Game): string | undefined {
  const { lives, level, score } = game.state;
  if (event.type === 'extra-life') return `Extra life. ${describeLives(lives)}.`;
  if (event.type !== 'phase') return undefined;
  return {
    ready: describeStage(game),
    playing: undefined,
    dying: `Caught. ${describeLives(lives)} left.`,
    cleared: `Level ${level} cleared. Score ${score}.`,
    won: `You win. Score ${score}.`,
    lost: `Game over. Score ${score}.`,
  }[event.phase];
}

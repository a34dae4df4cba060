import { hasCell } from '../../engine/cell-set';
import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/game';
import { medalsWon } from '../../engine/medals';
import { describeLives } from './hud';
import { secondsLeft } from './times';

export function describeStage(game: Game): string {
  const { state, stage } = game;
  const name = stage.level.name ? `, ${stage.level.name}` : '';
  const time = secondsLeft(game) === null ? '' : ` ${describeTimeLeft(game)}`;
  return `Level ${state.level}${name}. ${describeLives(state.lives)}.${time}`;
}

export function describeMessage(game: Game): string {
  return `${describeStage(game)} ${game.stage.level.message} Press any key to start.`;
}

export function describeTimeLeft(game: Game): string {
  const seconds = secondsLeft(game);
  return seconds === 1 ? '1 second left.' : `${seconds} seconds left.`;
}

/** What a screen reader is told of an event: lives, keys, levels and results, but never each dot. */
export function describeEvent(event: GameEvent, game: Game): string | undefined {
  const { lives, level, score } = game.state;
  if (event.type === 'extra-life') return `Extra life. ${describeLives(lives)}.`;
  if (event.type === 'key') return describeKey(event.cell, game);
  if (event.type !== 'phase') return undefined;
  return {
    ready: describeStage(game),
    playing: undefined,
    dying: `${secondsLeft(game) === 0 ? 'Time up' : 'Caught'}. ${describeLives(lives)} left.`,
    cleared: `Level ${level} cleared. Score ${score}.${medalsWon(game).includes('quick') ? ' Within par.' : ''}`,
    won: `You win. Score ${score}.`,
    lost: `Game over. Score ${score}.`,
  }[event.phase];
}

function describeKey(cell: number, { state, stage: { maze } }: Game): string {
  const letter = maze.symbols[cell].toUpperCase();
  const left = maze.cellsWith(maze.symbols[cell]).filter((key) => hasCell(state.uneaten, key));
  if (left.length > 0) return `Key ${letter}. ${left.length} more to find.`;
  return maze.symbols.includes(letter) ? `Key ${letter}. Its gates are open.` : `Key ${letter}.`;
}

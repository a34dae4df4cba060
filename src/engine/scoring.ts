import type { Game } from './game';

/** Adds to the score, and gives the extra life on passing its mark. */
export function award(game: Game, points: number): void {
  const { state } = game;
  const mark = game.rules.extraLifeAt;
  if (mark !== null && state.score < mark && state.score + points >= mark) {
    state.lives++;
    game.emit({ type: 'extra-life' });
  }
  state.score += points;
}

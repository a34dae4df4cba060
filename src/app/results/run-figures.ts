import { isLostLife } from '../../engine/events';
import { type Medal, medalsWon } from '../../engine/medals';
import type { Recording } from '../../engine/recording';
import { Playback } from '../../formats/replay/playback';

/** What a whole game came to. */
export interface RunFigures {
  /** The ticks of play, without the pauses between lives and mazes. */
  ticks: number;
  dots: number;
  ghosts: number;
  fruit: number;
  livesLost: number;
  /** The medals of each maze that was cleared. */
  medals: Medal[][];
}

/** Counts by playing the game again, so that whatever was rewound is left out. */
export function runFigures(recording: Recording): RunFigures {
  const figures: RunFigures = { ticks: 0, dots: 0, ghosts: 0, fruit: 0, livesLost: 0, medals: [] };
  const playback = new Playback(recording);
  while (!playback.isDone) {
    if (playback.game.isMoving) figures.ticks++;
    for (const event of playback.step()) {
      if (event.type === 'dot' || event.type === 'energizer') figures.dots++;
      if (event.type === 'ghost-eaten') figures.ghosts++;
      if (event.type === 'fruit') figures.fruit++;
      if (isLostLife(event)) figures.livesLost++;
      if (event.type === 'phase' && ['cleared', 'won'].includes(event.phase)) {
        figures.medals[playback.game.state.level - recording.setup.startLevel] = medalsWon(
          playback.game,
        );
      }
    }
  }
  return figures;
}

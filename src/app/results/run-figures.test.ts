import { toTicks } from '../../engine/units';
import { finishedGame } from '../../testing/finished-games';
import { runFigures } from './run-figures';

test('a victory counts every maze, and none of the pauses between them', () => {
  const levels = [
    { map: ['######', '#..oP#', '######'], ghosts: [] },
    { map: ['####', '#.P#', '####'], ghosts: [] },
  ];
  const { ticks, ...figures } = runFigures(finishedGame(Infinity, { pack: { levels } }));
  const all = ['cleared', 'flawless', 'quick'];
  expect(figures).toMatchObject({ dots: 4, ghosts: 0, livesLost: 0, medals: [all, all] });
  expect(ticks).toBeGreaterThan(0);
  expect(ticks).toBeLessThan(toTicks(1));
});

test('a lost game has lost its lives, and won no medal', () => {
  expect(runFigures(finishedGame(0))).toMatchObject({ livesLost: 3, medals: [] });
});

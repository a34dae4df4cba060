import { ALONE, play } from '../../../dev/testing/drawn-game';
import { RewindBuffer } from './rewind-buffer';

test('a rewind goes back 30 s and no further', () => {
  const game = play('#####\n#P..#\n#####', ALONE);
  const history = new RewindBuffer();
  for (let tick = 0; tick < 3000; tick++) {
    history.note(game);
    game.tick();
  }
  const ticks = Array.from({ length: 2000 }, () => history.back()!.tick);
  expect(ticks[0] - ticks.at(-1)!).toBe(30 * 60);
});

import { isFlashing } from '../engine/dots';
import { eat, parked } from '../dev/testing/parked-game';

/** 100% is 9.375 cells a second, which is 1,500 of the engine's steps a tick. */
const percent = ({ speed }: { speed: number }) => speed / 15;

// Level; Pacman's speed, and energized; a ghost's, in a tunnel, and frightened; dots left and
// speed for each of red's two speed-ups; seconds of fright and flashes; the fruit.
const TABLE = [
  [1, 80, 90, 75, 40, 50, 20, 80, 10, 85, 6, 5, 100, 'cherries'],
  [2, 90, 95, 85, 45, 55, 30, 90, 15, 95, 5, 5, 300, 'strawberry'],
  [3, 90, 95, 85, 45, 55, 40, 90, 20, 95, 4, 5, 500, 'peach'],
  [4, 90, 95, 85, 45, 55, 40, 90, 20, 95, 3, 5, 500, 'peach'],
  [5, 100, 100, 95, 50, 60, 40, 100, 20, 105, 2, 5, 700, 'apple'],
  [6, 100, 100, 95, 50, 60, 50, 100, 25, 105, 5, 5, 700, 'apple'],
  [7, 100, 100, 95, 50, 60, 50, 100, 25, 105, 2, 5, 1000, 'grapes'],
  [8, 100, 100, 95, 50, 60, 50, 100, 25, 105, 2, 5, 1000, 'grapes'],
  [9, 100, 100, 95, 50, 60, 60, 100, 30, 105, 1, 3, 2000, 'comet'],
  [10, 100, 100, 95, 50, 60, 60, 100, 30, 105, 5, 5, 2000, 'comet'],
  [11, 100, 100, 95, 50, 60, 60, 100, 30, 105, 2, 5, 3000, 'bell'],
  [12, 100, 100, 95, 50, 60, 80, 100, 40, 105, 1, 3, 3000, 'bell'],
  [13, 100, 100, 95, 50, 60, 80, 100, 40, 105, 1, 3, 5000, 'key'],
  [14, 100, 100, 95, 50, 60, 80, 100, 40, 105, 3, 5, 5000, 'key'],
  [15, 100, 100, 95, 50, 60, 100, 100, 50, 105, 1, 3, 5000, 'key'],
  [16, 100, 100, 95, 50, 60, 100, 100, 50, 105, 1, 3, 5000, 'key'],
  [17, 100, null, 95, 50, null, 100, 100, 50, 105, 0, 0, 5000, 'key'],
  [18, 100, 100, 95, 50, 60, 100, 100, 50, 105, 1, 3, 5000, 'key'],
  [19, 100, null, 95, 50, null, 120, 100, 60, 105, 0, 0, 5000, 'key'],
  [20, 100, null, 95, 50, null, 120, 100, 60, 105, 0, 0, 5000, 'key'],
  [21, 90, null, 95, 50, null, 120, 100, 60, 105, 0, 0, 5000, 'key'],
  [255, 90, null, 95, 50, null, 120, 100, 60, 105, 0, 0, 5000, 'key'],
] as const;

describe.each(TABLE.map((row) => ({ level: row[0], row })))('level $level', ({ level, row }) => {
  const [, usual, energized, ghost, tunnel, frightened, left1, speed1, left2, speed2] = row;
  const [seconds, flashes, points, kind] = row.slice(10);

  test('has its speeds', () => {
    const { pacman, red, stage } = parked(level);
    expect([percent(pacman), percent(red)]).toEqual([usual, ghost]);
    pacman.state.cell = red.state.cell = stage.maze.symbols.indexOf('=');
    expect([percent(pacman), percent(red)]).toEqual([usual, tunnel]);
    red.state.frightened = true;
    expect(percent(red)).toBe(tunnel);
    red.state.status = 'leaving';
    expect(percent(red)).toBe(40);
    red.beEaten();
    expect(percent(red)).toBe(160);
  });

  test('speeds up red, and only red, twice', () => {
    const { state, ghosts } = parked(level);
    ghosts[1].state.status = 'roaming';
    const speeds = [left1 + 1, left1, left2 + 1, left2].map((left) => {
      state.remaining = left;
      return percent(ghosts[0]);
    });
    expect(speeds).toEqual([ghost, speed1, speed1, speed2]);
    expect(percent(ghosts[1])).toBe(ghost);
  });

  test('has its fright', () => {
    const game = eat(parked(level), 1, 'o');
    const speeds = () => [percent(game.pacman), percent(game.red)];
    let looks = '';
    const ticks = game.until(() => {
      if (!game.red.state.frightened) return true;
      if (looks.length === 5) expect(speeds()).toEqual([energized, frightened]);
      looks += isFlashing(game) ? 'w' : 'b';
      return false;
    });
    expect(ticks).toBe(Number(seconds) * 60);
    expect(looks.match(/w+/g) ?? []).toHaveLength(Number(flashes));
    expect(looks).not.toMatch(/w{15}|wb{1,13}w|bw{1,13}b|w.{128}/);
  });

  test('has its fruit', () => {
    expect(eat(parked(level), 70).state.fruit).toMatchObject({ kind, points });
  });
});

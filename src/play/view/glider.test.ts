import fc from 'fast-check';
import { Game } from '../../engine/game';
import { CELL, TICK_MS } from '../../engine/units';
import { moved, type Point } from '../../maze/point';
import { classic } from '../../rules/classic';
import { anyKeys, anySetup, twistyMap } from '../../dev/testing/arbitraries';
import { ALONE, play, RED_ONLY } from '../../dev/testing/drawn-game';
import { must, useSituations } from '../../dev/testing/laws';
import { Glider } from './glider';

const { reach, expectReached } = useSituations();

/** A glider, and the points of each glide that it asks the browser for. */
function watchedGlider() {
  const glides: Point[][] = [];
  /** The gaps that it fades out on top of a glide. */
  const gaps: Point[] = [];
  const pointIn = (transform: string) => {
    const [x, y] = transform.match(/-?[\d.e-]+(?=%)/g)!.map((percent) => Number(percent) / 100);
    return { x, y };
  };
  const animate = ({ transform, translate }) => {
    // The last keyframe only waits at the end.
    if (transform) glides.push(transform.slice(0, -1).map(pointIn));
    else gaps.push(pointIn(translate[0]));
    return { cancel() {} };
  };
  return { glides, gaps, glider: new Glider({ style: {}, animate }) };
}

const apart = (a: Point, b: Point) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

test.each([
  ['a game played here', false],
  ['a predicted game', true],
])('in %s, a glide ends on a teleporter, and the next starts from its twin', (_, isPredicted) => {
  const setups = anySetup(classic, fc.record({ map: twistyMap }));
  const neverStreaks = fc.property(fc.noBias(setups), anyKeys(400), (setup, keys) => {
    const game = new Game(setup).skipOpening();
    const { maze } = game.stage;
    const teleporters = [...maze.twins.keys()].map((cell) => maze.pointOf(cell));
    const sprites = [game.pacman, ...game.ghosts].map(watchedGlider);
    for (const [tick, presses] of keys.entries()) {
      const events = game.tick(presses);
      if (game.state.phase !== 'playing') break;
      [game.pacman, ...game.ghosts].forEach((character, seat) => {
        const { glider, glides } = sprites[seat];
        glider.follow(character, 1, tick * TICK_MS, isPredicted);
        const [glide] = glides.splice(0);
        if (!glide) return;
        const [from, to] = [glide.at(-2)!, glide.at(-1)!];
        const isPassed = (point: Point) =>
          Math.min(apart(from, point), apart(point, to)) > 1e-6 &&
          apart(from, point) + apart(point, to) < apart(from, to) + 1e-6;
        // Just past the twin, someone who turns back crosses it without being carried again.
        const ahead = teleporters.filter((point) => apart(point, character.point) > 0);
        must(!ahead.some(isPassed), 'no glide runs over a teleporter');

        if (!events.some((one) => one.type === 'teleport' && (one.ghost ?? -1) === seat - 1)) {
          return;
        }
        const { facing, offset } = character.state;
        const place = moved(character.point, facing, offset / CELL);
        must(apart(glide[0], place) < 1e-6, 'a glide starts where the teleporter led');
        reach(seat === 0 ? 'Pacman is carried' : 'a ghost is carried');
      });
    }
  });
  fc.assert(neverStreaks, { numRuns: 60 });
  expectReached('Pacman is carried', 'a ghost is carried');
});

test('eyes that go home by a teleporter glide only along the corridors', () => {
  const game = play('############\n#G  1#1  P.#\n############', RED_ONLY).untouchable();
  game.pacman.move = () => {};
  game.red.state.cell = game.state.pacman.cell - 1;
  game.red.beEaten();
  const { glider, glides } = watchedGlider();
  game.until(() => {
    glider.follow(game.red, 1, game.state.tick * TICK_MS);
    return game.red.point.x === 1;
  });
  const ends = glides.map((glide) => glide.map(({ x }) => Math.round(x)));
  expect(ends).toEqual([
    [8, 6],
    [4, 1],
  ]);
});

describe('when a prediction is corrected by two cells', () => {
  function firstPointAfterCorrection(map: string) {
    const { pacman } = play(map, ALONE);
    const { glider, glides } = watchedGlider();
    glider.follow(pacman, 1, 0, true);
    pacman.state.cell -= 3;
    glider.follow(pacman, 1, 100, true);
    return glides[1][0].x;
  }

  test('along a corridor, the sprite is eased there', () => {
    expect(firstPointAfterCorrection('########\n#.    P#\n########')).toBeGreaterThan(5);
  });

  test('through a teleporter, it jumps', () => {
    expect(firstPointAfterCorrection('########\n#. 1#1P#\n########')).toBe(3);
  });
});

test.each([1, 2, 3])('a turn that is %i ticks late starts from where the sprite is', (late) => {
  const game = play('#######\n###.###\n### ###\n#.   P#\n#######', ALONE);
  const { glider, glides, gaps } = watchedGlider();
  const follow = () => glider.follow(game.pacman, 1, game.state.tick * TICK_MS);
  const ticks = (2 * CELL) / game.pacman.speed + late;
  for (let tick = 0; tick < ticks; tick++) {
    game.run(1);
    follow();
  }
  game.tap('up').run(1);
  follow();
  const [start, end] = glides.at(-1)!;
  const straightOn = { x: 3 - ((late + 1) * game.pacman.speed) / CELL, y: 3 };
  const shown = { x: start.x + gaps[0].x, y: start.y + gaps[0].y };
  expect(end).toEqual({ x: 3, y: 1 });
  expect(apart(shown, straightOn)).toBeCloseTo(0);
});

import type { Level } from '../../engine/level';
import { ghostName } from '../../engine/names';
import type { Pack } from '../../engine/pack';
import { rulesOf } from '../../engine/setup';
import { classic } from '../../rules/classic';
import { castOf, ownTilesOf } from './cast';
import { describeTile } from './tile-words';

const hall = (middle: string, settings: Partial<Level> = {}): Level => ({
  map: ['#'.repeat(middle.length + 4), `#P.${middle}#`, '#'.repeat(middle.length + 4)],
  ...settings,
});
const haunted = (...ghosts: Level['ghosts']) => hall('G', { ghosts });
const namesIn = (pack: Pack) =>
  castOf(rulesOf({ rules: classic, pack })).map(({ role }) => ghostName(role));

describe('a ghost is listed once', () => {
  test('however its settings differ between levels', () => {
    const levels = [
      haunted({ id: 'red' }),
      haunted({ id: 'red', asleep: 3, color: 'lime' }),
      haunted({ id: 'red', bites: 3, personality: 'shy' }, { id: 'pink' }),
    ];
    expect(namesIn({ levels })).toEqual(['the red ghost', 'the pink ghost']);
  });

  test('by the name that any level gives it', () => {
    const named = { id: 'tom', name: 'Old Tom', color: 'grey' };
    const levels = [haunted({ id: 'tom' }, { id: 'red' }), haunted(named), haunted({ id: 'tom' })];
    expect(namesIn({ levels })).toEqual(['Old Tom', 'the red ghost']);
  });

  test('with its twins, whatever their ids', () => {
    const levels = [haunted({ id: 'a', name: 'Guard' }, { id: 'b', name: ' guard' })];
    expect(namesIn({ levels })).toEqual(['Guard']);
  });

  test('but a character that borrows an id is one more', () => {
    const levels = [
      haunted({ id: 'red' }),
      haunted({ id: 'red', name: 'Wolf', color: 'grey' }),
      haunted({ id: 'red', name: 'Bear', color: 'brown' }),
    ];
    expect(namesIn({ levels })).toEqual(['the red ghost', 'Wolf', 'Bear']);
  });
});

test('one with a picture is not called a ghost', () => {
  const levels = [haunted({ id: 'alley-cat' }, { id: 'red' }, { id: '__proto__' }, { id: '_' })];
  const names = ['Alley Cat', 'the red enemy', 'Proto', '_'];
  expect(namesIn({ art: { ghost: '🐈' }, levels })).toEqual(names);
});

test('the tiles that maps use are listed once, with named scenery last and other scenery left out', () => {
  const legend: Pack['legend'] = {
    t: { name: 'Tree', blocks: 'all' },
    w: { blocks: 'all' },
    x: { name: 'Trap', deadly: 'all', pulse: [1, 2] },
    y: { name: 'Trap', deadly: 'all', pulse: [2, 1] },
    s: { pacmanSpeed: 0.5 },
    u: { name: 'Unused', exit: true },
    R: { ghost: 'red' },
  };
  const pack = { legend, levels: [hall('xsRtw'), hall('ysRt')] };
  const tiles = ownTilesOf(rulesOf({ rules: classic, pack }));
  expect(tiles.map(({ tile }) => tile.symbol)).toEqual(['x', 's', 't']);
});

test.each([
  [{ exit: true, blocks: 'ghosts' }, 'The way out. Keeps enemies out'],
  [{ take: 'optional', points: 50 }, 'Worth 50 points'],
  [{ take: 'needed', effect: 'freeze', points: 50 }, 'Must be taken. Freezes enemies'],
  [{ deadly: 'pacman', pulse: [1, 2], ghostSpeed: 2 }, 'Deadly at times. Speeds enemies up'],
  [{ name: 'Rug', pacmanSpeed: 1 }, ''],
] as const)('%j is described as "%s"', (tile, words) => {
  expect(describeTile(tile)).toBe(words);
});

import { ghostPicture } from '../../../engine/art';
import type { Pack } from '../../../engine/pack';
import { ghostsInPlay } from '../cast/ghosts-in-play';
import { playedLevel } from '../draft/draft-level';
import { contentsOf, readContents } from '../draft/draft-pack';
import { type Theme, THEMES, withTheme } from './themes';

const map = ['#######', '#P...o#', '#.###.#', '#....G#', '#######'];
const HERO = ['r.', '.r'];
const MIXED: Pack = {
  title: 'Mixed',
  palette: { r: 'red' },
  art: { pacman: HERO, fruit: '🍋', dot: '🍪' },
  levels: [{ map }, { map, walls: 'brick', colors: { wall: 'red' }, art: { ghost: '🐶' } }],
};

const ghostPictures = (game: Pack, theme: Theme) => {
  const level = playedLevel(withTheme(contentsOf(game), theme).levels[0]);
  return ghostsInPlay(level).all.map((ghost) => ghostPicture(ghost, level));
};

test.each(THEMES.slice(1))('$name tells the ghosts apart, unless all have one drawing', (theme) => {
  expect(new Set(ghostPictures(MIXED, theme)).size).toBe(4);
  const drawn = { ...MIXED, levels: [{ map, art: { ghost: HERO } }, { map }] };
  expect(ghostPictures(drawn, theme)).toEqual([HERO, HERO, HERO, HERO]);
});

describe.each(THEMES)('the theme $name', (theme) => {
  test('makes a lone maze look like its sample, and leaves it playable', () => {
    const themed = withTheme(contentsOf({ map }), theme);
    expect(readContents(themed).pack?.levels[0]).toMatchObject(theme.look);
  });

  test("reaches every maze of a pack, and keeps drawings and the pictures that it doesn't set", () => {
    const looks = withTheme(contentsOf(MIXED), theme)
      .levels.map(playedLevel)
      .map(({ colors, walls, art }) => ({ colors, walls, art }));
    const look = { ...theme.look, art: { ...theme.look.art, pacman: HERO, fruit: '🍋' } };
    expect(looks).toEqual([look, look]);
  });
});

import type { Level } from '../../engine/level';
import type { Pack } from '../../engine/pack';
import * as sources from './fork-exports';
import { levelFileProblems } from './level-files';

const map = ['#######', '#P...G#', '#######'];
const problemsOf = (pack: object, listed: object[] = []) =>
  levelFileProblems({
    ...sources,
    site: { ...sources.site, packs: { mine: { title: 'Mine', ...pack } as Pack } },
    ruleSetMazes: { classic: listed as Level[] },
  });
const den = (settings: object) => ({ name: 'Den', ...settings, map });
const palette = { g: 'green' };

test("a level may draw with its pack's palette", () => {
  expect(problemsOf({ palette, levels: [den({ art: { dot: ['g.'] } })] })).toEqual([]);
});

test.each([
  [{ art: { dot: ['g', 'gg', 'g'] }, palette, levels: [den({})] }, '"Mine", art.dot[1] has 2'],
  [{ palette, levels: [den({ art: { dot: ['x'] } })] }, '"Den", art.dot[0] has the pixel "x"'],
  [{ levels: [den({ ghosts: [{ id: 'a', art: ':cat:' }] })] }, '"Den", ghosts[0].art must be'],
  [{ palette: { g: 'gren' }, levels: [den({ art: { dot: ['g'] } })] }, '"Mine", palette.g must'],
  [{ levels: [den({ walls: 'bricks' })] }, '"Den", walls can\'t be "bricks"'],
  [{ walls: 'Brick', levels: [den({})] }, 'Write walls: "brick".'],
  [{ blurb: 'x'.repeat(201), levels: [den({})] }, '"Mine", blurb must be text of at most 200'],
])('a wrong look stops the build with one message (%#)', (pack, words) => {
  expect(problemsOf(pack)).toEqual([expect.stringContaining(words)]);
});

test("so does a wrong picture in one of a rule set's mazes", () => {
  expect(problemsOf({ levels: [den({})] }, [den({ art: { dot: '🧀🧀' } })])).toEqual([
    expect.stringMatching(/^src\/levels\/: In "Den", art.dot must be one emoji/),
  ]);
});

/** @jest-environment jsdom */
import fc from 'fast-check';
import { range, sortBy } from 'lodash-es';
import type { Level } from '../../../engine/level';
import { buildStage } from '../../../engine/stage';
import { Grid } from '../../../maze/grid';
import { RULE_SETS, rulesFor } from '../../../rules/rule-sets';
import { Draft } from '../draft/draft';
import { contentsOf, gameOf } from '../draft/draft-pack';
import { blankMap, paint } from '../map/drawing';
import { startersByCell } from '../map/starters';
import { withBrush, withMember, withNoGhosts, withoutMember, withReadyGhost } from './cast-edits';
import { usualLookAhead } from './ghost-list';
import { ghostsInPlay } from './ghosts-in-play';
import { READY_GHOSTS } from './ready-ghosts';

const WALLS = '############';
const TOM = { cast: { tom: { asleep: 2 } }, legend: { T: { ghost: 'tom' } } };
const NO_MIRRORS = { leftRight: false, topBottom: false };

const draftOf = (row: string, settings: Partial<Level> = {}) =>
  new Draft(contentsOf({ ...settings, map: [WALLS, `#P.${row.padEnd(8)}#`, WALLS] }));
const put = (draft: Draft, x: number, symbol: string) =>
  draft.draw(paint(draft.level.map, [{ x, y: 1 }], symbol, NO_MIRRORS, draft.played.legend));

/** The ghosts that the engine makes, from left to right. */
function playing({ played }: Draft) {
  const { ghosts, maze } = buildStage(rulesFor(played), played, 1);
  return sortBy(ghosts, 'start').map(({ id, start, personality, corner, lookAhead }) => ({
    id,
    x: maze.pointOf(start).x,
    nature: [personality, corner, lookAhead ?? usualLookAhead(personality)],
  }));
}
const idsOf = (draft: Draft) => playing(draft).map(({ id }) => id);

beforeEach(() => localStorage.clear());

test.each(RULE_SETS)(
  'under $id, what is painted plays, and a ghost on a G keeps its ways',
  ({ id }) => {
    const strokes = fc.array(fc.tuple(fc.integer({ min: 3, max: 10 }), fc.constantFrom(...'GGT ')));
    const property = fc.property(strokes, (painted) => {
      localStorage.clear();
      const draft = draftOf('', { ...TOM, rules: id, ghosts: [] });
      for (const [x, symbol] of painted) {
        const others = () => playing(draft).filter((ghost) => ghost.x !== x && ghost.id !== 'tom');
        const before = others();
        put(draft, x, symbol);
        const cells = range(12).filter((at) => /[GT]/.test(draft.level.map[1][at]));
        const shown = sortBy(ghostsInPlay(draft.played).all, 'at.x');
        expect(playing(draft)).toMatchObject(cells.map((at, n) => ({ x: at, id: shown[n].id })));
        expect(others()).toEqual(before);
      }
    });
    fc.assert(property, { numRuns: 20 });
  },
);

test('an opened maze with one G plays four, until a ghost is painted', () => {
  const draft = draftOf('G');
  draft.onNotice = jest.fn();
  put(draft, 10, '.');
  expect([idsOf(draft).length, ghostsInPlay(draft.played).areAsPainted]).toEqual([4, false]);
  put(draft, 5, 'G');
  expect(idsOf(draft)).toEqual(['red', 'pink']);
  expect(draft.onNotice).toHaveBeenCalledTimes(1);
});

test('an erased ghost comes back with its settings, and the usual four need no list', () => {
  const eel = draftOf('G', { ghosts: [{ id: 'eel', speed: 2 }] });
  const four = draftOf('GGGG');
  for (const draft of [eel, four]) put(draft, 3, ' ');
  expect([eel.level.ghosts, idsOf(four)]).toEqual([[], ['pink', 'cyan', 'orange']]);
  put(eel, 9, 'G');
  put(four, 3, 'G');
  expect([eel.level.ghosts, four.level.ghosts]).toEqual([[{ id: 'eel', speed: 2 }], undefined]);
});

test('"No ghosts" erases them all, and a G that is typed afterwards has its released meaning', () => {
  const draft = draftOf('G T', TOM);
  draft.repaintLevel(withNoGhosts);
  expect([draft.level.map[1], draft.level.ghosts]).toEqual(['#P.        #', []]);
  draft.type([WALLS, '#P.       G#', WALLS].join('\n'));
  expect(idsOf(draft)).toHaveLength(4);
});

test("typing away the last of the cast doesn't bring in the rule set's ghosts", () => {
  const draft = draftOf('T', TOM);
  draft.type([WALLS, '#P.        #', WALLS].join('\n'));
  expect(idsOf(draft)).toEqual([]);
  draft.type([WALLS, '#P.     T  #', WALLS].join('\n'));
  expect(idsOf(draft)).toEqual(['tom']);
});

test.each<Level>([
  { map: [WALLS, '#..........#', '#.########.#', '#..........#', WALLS] },
  { map: [WALLS, '#P.......G.#', WALLS] },
  { map: [WALLS, '#........T.#', WALLS], ...TOM, ghosts: ['red', 'blue'] },
])('the picture has everyone where the game starts them, in $map', (level) => {
  const { played } = new Draft(contentsOf(level));
  const { ghosts, maze } = buildStage(rulesFor(played), played, 1);
  const byCell = startersByCell(played, new Grid(played.map, played.legend), true);
  const drawn = Object.values(byCell).flatMap((starters) => starters!.ghosts);
  expect(drawn).toHaveLength(ghosts.length);
  for (const { id, start } of ghosts) {
    expect(byCell[start]!.ghosts.map((one) => one.id)).toContain(id);
  }
  expect(byCell[maze.starts.pacman]?.hasEater ?? false).toBe(!played.map.join('').includes('P'));
});

test('a maze with no G that is pasted over a blank grid has its usual ghosts', () => {
  const draft = new Draft(contentsOf({ map: blankMap(9, 9), ghosts: [] }));
  draft.fill([WALLS, '#P.........#', WALLS].join('\n'));
  expect(idsOf(draft)).toHaveLength(4);
});

test("a member is edited once for the pack, even where a maze's list overruled it", () => {
  const draft = draftOf('G', { ghosts: [{ id: 'red', speed: 2, name: 'Eel' }] });
  draft.duplicate();
  draft.apply(withMember(draft.contents, 1, 'red', { speed: 0.5 }));
  expect(gameOf(draft.contents).cast).toEqual({ red: { speed: 0.5 } });
  expect(ghostsInPlay(draft.played).all).toMatchObject([{ speed: 0.5, name: 'Eel' }]);
});

test.each(['tom', 'constructor', '__proto__'])(
  'removing %s leaves no trace of it in any maze',
  (id) => {
    const draft = draftOf('GG', { ghosts: [id, 'pink'], cast: { [id]: { bites: 2 } } });
    draft.apply(withBrush(draft.contents, 0, id, 'T'));
    put(draft, 9, 'T');
    draft.duplicate();
    expect(idsOf(draft)).toEqual([id, 'pink', id]);
    draft.repaint((contents) => withoutMember(contents, 1, id));
    expect(JSON.stringify(gameOf(draft.contents))).not.toContain(id);
    expect(playing(draft)).toMatchObject([{ id: 'pink', x: 4 }]);
  },
);

test('each ready ghost can be added twice, and is valid', () => {
  const draft = draftOf('');
  for (const ready of [...READY_GHOSTS, ...READY_GHOSTS]) {
    draft.apply(withReadyGhost(draft.contents, 0, ready).contents);
  }
  expect(Object.keys(draft.reading.level!.legend!)).toHaveLength(2 * READY_GHOSTS.length);
  expect(draft.level.cast!['boss-2'].name).toBe('Boss 2');
});

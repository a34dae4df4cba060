/** @jest-environment jsdom */
import fc from 'fast-check';
import type { Level } from '../../../engine/level';
import type { Pack } from '../../../engine/pack';
import { artNames } from '../../../formats/schema/pictures';
import { isEmoji } from '../../../maze/picture';
import { withoutMember } from '../cast/cast-edits';
import { Draft, readDraft } from '../draft/draft';
import { contentsOf } from '../draft/draft-pack';
import { THEMES, withTheme } from '../themes/themes';
import { STOCK_PALETTE } from './colors';
import { Easel } from './easel';
import { EMOJI_SETS, emojiIn } from './emoji';
import { filled, flipped, resized, shifted, stepsTo } from './frames';
import { READY_PICTURES } from './ready-pictures';
import { slotsOf } from './slots';

const HEIST: Level = {
  ghosts: [{ id: 'red', speed: 0.5 }, 'red'],
  cast: { tom: { name: 'Old Tom' } },
  legend: { T: { ghost: 'tom' }, x: { name: 'Crate', blocks: 'all' } },
  map: ['#########', '#P.~..GG#', '#.x####.#', '#.....T.#', '#########'],
};
const draftOf = (game: Level | Pack) => new Draft(contentsOf(game)).save();
const { Chick } = READY_PICTURES;

beforeEach(() => localStorage.clear());

test('what a maze uses comes first, and every name of `art` has a slot', () => {
  const slots = slotsOf(draftOf(HEIST).played);
  expect(slots.filter(({ isInUse }) => isInUse).map(({ name }) => name)).toEqual([
    ...['The eater', 'Red', 'Old Tom', 'Crate'],
    ...['Dot', 'Energizer', 'Wall', 'Mud', 'Every ghost'],
  ]);
  expect(slots.map(({ id }) => id)).toEqual(expect.arrayContaining(artNames()));
});

test('namesakes that differ only in how they move are redrawn at once, or one by one', () => {
  const draft = draftOf(HEIST);
  const listed = () =>
    slotsOf(draft.played)
      .filter(({ name, isInUse }) => isInUse && name.startsWith('Red'))
      .map(({ name, own, general }) => [name, own ?? general]);
  new Easel(draft, 'ghost-red').pickEmoji('🦀');
  expect(listed()).toEqual([['Red', '🦀']]);
  new Easel(draft, 'entry 1').pickEmoji('🐙');
  expect(listed()).toEqual([
    ['Red no. 1', '🦀'],
    ['Red no. 2', '🐙'],
  ]);
});

test('the picture for every ghost names those that it leaves alone, and an absent ghost is among the rest', () => {
  const art = { ghost: '👻', 'ghost-tom': '🐈', 'ghost-pink': '🦇' };
  const slots = slotsOf(draftOf({ ...HEIST, art }).played);
  expect(slots.find(({ id }) => id === 'ghost')?.hint).toMatch(/: Old Tom\.$/);
  expect(slots.find(({ id }) => id === 'ghost-pink')).toMatchObject({ own: '🦇', isInUse: false });
});

test.each([HEIST, { title: 'Two', levels: [HEIST, HEIST] }])(
  "the picture for every ghost replaces a theme's ghosts, but not one that was picked since",
  (game) => {
    const draft = new Draft(withTheme(contentsOf(game), THEMES[1])).save();
    new Easel(draft, 'ghost-pink').pickEmoji('🦩');
    new Easel(draft, 'ghost').pickEmoji('👮');
    const ghosts = Object.entries(draft.played.art!).filter(([name]) => name.startsWith('ghost'));
    expect(Object.fromEntries(ghosts)).toEqual({ ghost: '👮', 'ghost-pink': '🦩' });
  },
);

test('each slot takes a picture that the reader accepts, and gives it back without a trace', () => {
  const draft = draftOf({ ...HEIST, ghosts: [{ id: 'red', speed: 0.5 }, { id: 'red' }] });
  const before = draft.level;
  for (const { id } of slotsOf(draft.played)) {
    const easel = new Easel(draft, id);
    easel.copy({ picture: Chick, palette: STOCK_PALETTE });
    expect([id, easel.slot!.own, draft.reading.level !== null]).toEqual([id, Chick, true]);
    easel.reset();
    expect(draft.level).toEqual(before);
  }
});

test('every emoji and drawing on offer is a picture', () => {
  expect(EMOJI_SETS.flatMap(emojiIn).filter((emoji) => !isEmoji(emoji))).toEqual([]);
  const draft = draftOf(HEIST);
  for (const picture of Object.values(READY_PICTURES)) {
    new Easel(draft, 'dot').copy({ picture, palette: STOCK_PALETTE });
    expect(readDraft(draft.id).pack).not.toBeNull();
  }
});

test('frames are copies, a fifth is refused, and an emoji takes them all until Undo', () => {
  const draft = draftOf(HEIST);
  const refuse = (draft.onRefusal = jest.fn());
  const easel = new Easel(draft, 'pacman');
  easel.draw(['y.'], STOCK_PALETTE);
  for (let count = 0; count < 4; count++) easel.addFrame();
  expect(refuse.mock.calls).toEqual([['A picture has at most 4 frames.']]);
  easel.draw(['.y']);
  expect(easel.posed!.art!.pacman).toEqual(['.y']);
  easel.frame = 0;
  easel.removeFrame();
  easel.pickEmoji('🐭');
  expect([draft.level.art, draft.level.palette]).toEqual([{ pacman: '🐭' }, undefined]);
  draft.undo();
  expect(easel.picture).toEqual([['y.'], ['y.'], ['.y']]);
});

test("a ghost's drawing starts from that of every ghost, and goes when the ghost does", () => {
  const draft = draftOf({ ...HEIST, palette: { g: 'grey' }, art: { ghost: ['g.'] } });
  const tom = new Easel(draft, 'ghost-tom');
  tom.draw(flipped(tom.rows));
  expect(draft.level).toMatchObject({ art: { ghost: ['g.'] }, cast: { tom: { art: ['.g'] } } });
  const named = draftOf({ ...HEIST, art: { 'ghost-tom': '🐈' } });
  named.repaint((contents) => withoutMember(contents, 0, 'tom'));
  expect(named.level.art).toBeUndefined();
});

test('a line of any slope has no gap, and ends where the pointer is', () => {
  const point = fc.record({ x: fc.integer({ min: -9, max: 25 }), y: fc.nat(16) });
  const property = fc.property(point, point, (from, to) => {
    const path = [from, ...stepsTo(from, to)];
    const strides = path
      .slice(1)
      .map(({ x, y }, at) => Math.max(Math.abs(x - path[at].x), Math.abs(y - path[at].y)));
    expect([strides.filter((stride) => stride !== 1), path.at(-1)]).toEqual([[], to]);
  });
  fc.assert(property);
});

test('a fill stops at a diagonal, and a move wraps round', () => {
  expect(filled(['.a.', 'a..'], [{ x: 0, y: 0 }], 'b')).toEqual(['ba.', 'a..']);
  expect(shifted(['ab.', '..c'], { x: -4, y: 1 })).toEqual(['.c.', 'b.a']);
});

test.each([12, 16])('a drawing that grows to %i and shrinks again is as it was', (side) => {
  const grown = resized(Chick, side);
  expect([grown.length, grown[0].length, resized(grown, 8)]).toEqual([side, side, Chick]);
});

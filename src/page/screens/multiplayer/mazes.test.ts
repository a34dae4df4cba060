/** @jest-environment jsdom */
import type { Pack } from '../../../engine/pack';
import { ownPack } from '../../../engine/setup';
import { classic } from '../../../rules/classic';
import { versus } from '../../../rules/versus';
import { site } from '../../../site';
import { receivedId } from '../../picking/read-game';
import { collect } from '../../storage/collection';
import { myLevels } from '../../storage/my-levels';
import { checkedMaze, multiplayerMazes } from './mazes';

const { levels } = site.packs.twists;

test("a site's pack is always offered, and comes first after versus's maze when it is chosen", () => {
  expect(multiplayerMazes({ rules: classic, pack: ownPack(classic) })).toEqual(
    expect.arrayContaining([...levels]),
  );
  const offered = multiplayerMazes({ rules: classic, pack: site.packs.twists });
  expect(offered.slice(0, levels.length + 1)).toEqual([versus.levels[0], ...levels]);
});

test('a received maze is checked when it is picked, and refused with its mistake', () => {
  const hall = { version: 1, name: 'Hall', map: ['######', '#P..G#', '######'] };
  const sealed = { version: 1, name: 'Sealed', map: ['######', '#P#.G#', '######'] };
  for (const level of [hall, sealed]) collect(level.name, { version: 1, levels: [level] });
  const offered = multiplayerMazes({ rules: classic, pack: ownPack(classic) });
  const pick = (wanted) => checkedMaze(offered.find(({ name }) => name === wanted)!);
  expect(pick('Hall')).toEqual(hall);
  expect(pick('Sealed')).toEqual({ name: 'Sealed', refusal: expect.stringMatching(/row 2/i) });
});

test('a draft whose text has a mistake is refused, even if its last good map can be played', () => {
  const level = { name: 'Slip', map: ['######', '#P..G#', '######'] };
  myLevels.update(() => ({ draft: { levels: [{ level, text: '["######", ' }], savedAt: 1 } }));
  expect(multiplayerMazes({ rules: classic, pack: ownPack(classic) })).toContainEqual({
    name: 'Slip',
    refusal: expect.stringMatching(/line 1/i),
  });
});

test('a maze from a pack or a draft comes with what it inherits', () => {
  const level = { version: 1, name: 'Den', map: ['######', '#P..T#', '######'] };
  const own = (ghost) => ({ legend: { T: { ghost } }, cast: { tom: { asleep: 2 } } });
  myLevels.update(() => ({ draft: { pack: own('red'), levels: [{ level }], savedAt: 1 } }));
  const offered = multiplayerMazes({ rules: classic, pack: { ...own('tom'), levels: [level] } });
  expect(offered.filter(({ name }) => name === 'Den').map(checkedMaze)).toEqual([
    { ...level, ...own('tom') },
    { ...level, ...own('red') },
  ]);
});

test('two versions of a maze that differ only in look are both kept, and both offered', () => {
  const level = { version: 1, name: 'Larder', map: ['######', '#P..G#', '######'] };
  const looks = [{ art: { dot: '🧀' } }, { art: { dot: '🍓' } }, { walls: 'hedge' }, {}];
  for (const look of looks) {
    const pack = { ...look, levels: [level] } as Pack;
    collect(receivedId(pack), pack);
  }
  const offered = multiplayerMazes({ rules: classic, pack: ownPack(classic) });
  expect(offered.filter(({ name }) => name === 'Larder').map(checkedMaze)).toEqual(
    expect.arrayContaining(looks.map((look) => ({ ...level, ...look }))),
  );
});

import { classic } from '../../rules/classic';
import { versus } from '../../rules/versus';
import { site } from '../../site';
import { siteChoice } from '../choice';
import { multiplayerMazes } from './mazes';

const { levels } = site.packs.twists;

test("a site's pack is always offered, and comes first after versus's maze when it is chosen", () => {
  expect(multiplayerMazes({ rules: classic, startLevel: 1 })).toEqual(
    expect.arrayContaining([...levels]),
  );
  const offered = multiplayerMazes(siteChoice('twists', site.packs));
  expect(offered.slice(0, levels.length + 1)).toEqual([versus.levels[0], ...levels]);
});

import { plughole } from '../../../dev/testing/samples/plughole';
import { site } from '../../../dev/testing/samples/site';
import { ownPack } from '../../../engine/setup';
import { blitz } from '../../../rules/blitz';
import { classic } from '../../../rules/classic';
import { gameAfter } from './next-game';

const { classic: first, twists } = site.packs;

test("a win leads through the site's campaigns in their order, and then to the daily", () => {
  const packs = { constructor: plughole, first, twists };
  const after = [plughole, ownPack(classic), twists].map(
    (pack) => gameAfter({ rules: classic, pack }, packs)?.name,
  );
  expect(after).toEqual(['Classic', 'Twists', 'Daily maze']);
});

test("a mode and someone else's game lead nowhere", () => {
  expect(gameAfter({ rules: blitz, pack: ownPack(blitz) }, site.packs)).toBeUndefined();
  expect(gameAfter({ rules: classic, pack: plughole }, site.packs)).toBeUndefined();
});

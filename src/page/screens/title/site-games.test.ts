import { cloneDeep } from 'lodash-es';
import { Game } from '../../../engine/game';
import type { Pack } from '../../../engine/pack';
import { ownPack } from '../../../engine/setup';
import { makeReplay } from '../../../formats/replay/make-replay';
import { readReplayLink, hashOf } from '../../../formats/replay/replay-link';
import { classic } from '../../../rules/classic';
import { hunt } from '../../../rules/hunt';
import { marathon } from '../../../rules/marathon';
import { site } from '../../../site';
import { setupFor, todaysGame } from '../../picking/choice';
import { scriptAfter } from '../interludes/interlude';
import { ownTitle } from './site-games';

const { packs } = site;
afterEach(() => Object.assign(site, { packs }));

const HALL = { name: 'Hall', map: ['#####', '#P..#', '#####'] };
const THEIRS: Pack = { title: 'Theirs', levels: [HALL, HALL] };

const setupOf = (pack: Pack, rules = classic) => setupFor({ rules, pack, startLevel: 1, seed: 1 });
const hasInterlude = (setup) => scriptAfter(new Game(setup)) !== undefined;
async function asChallenged(setup) {
  const replay = makeReplay({ setup, inputs: [], lastTick: 0, assisted: false });
  return setupFor((await readReplayLink(hashOf(replay))).setup);
}

test.each([
  ['the first campaign', () => setupOf(packs.classic)],
  ['another campaign', () => setupOf(packs.twists)],
  ['a campaign under other rules', () => setupOf(packs.classic, hunt)],
  ['a mode', () => setupOf(ownPack(marathon), marathon)],
  ["a mode's mazes under other rules", () => setupOf(ownPack(hunt), marathon)],
  ["the day's maze without end", () => setupOf(todaysGame().pack, marathon)],
])("%s has interludes and the site's name, also in a challenge", async (_, setup) => {
  for (const game of [setup(), await asChallenged(setup())]) {
    expect([hasInterlude(game), ownTitle(game)]).toEqual([true, undefined]);
  }
});

test("someone else's game has its own name, and interludes only if it asks", () => {
  const remix = { ...cloneDeep(packs.twists), title: 'Mine' };
  const games = [THEIRS, remix, { ...THEIRS, interludes: true }, { levels: [HALL] }];
  expect(games.map((pack) => [hasInterlude(setupOf(pack)), ownTitle(setupOf(pack))])).toEqual([
    [false, 'Theirs'],
    [false, 'Mine'],
    [true, 'Theirs'],
    [false, 'Hall'],
  ]);
});

test("a campaign with a look goes under its own name, unless it is the site's first", () => {
  const [first, second] = ['First', 'Second'].map((title) => ({
    ...THEIRS,
    title,
    walls: 'hedge',
  }));
  Object.assign(site, { packs: { first, second } });
  expect([first, second].map((pack) => ownTitle(setupOf(pack)))).toEqual([undefined, 'Second']);
});

test("a campaign of a rule set's own mazes keeps its ending, and may refuse interludes", async () => {
  const first = { ...packs.classic, ending: 'Done.', interludes: false };
  Object.assign(site, { packs: { first } });
  for (const game of [setupOf(first), await asChallenged(setupOf(first))]) {
    expect([hasInterlude(game), game.pack.ending]).toEqual([false, 'Done.']);
  }
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { challengeHash, initialsInLink } from '../../../formats/replay/challenge-link';
import { readReplayLink, replayHash } from '../../../formats/replay/replay-link';
import { finishedGame } from '../../../dev/testing/finished-games';
import { challengeInLink } from './challenge';

const FROZEN = new URL(readFileSync('src/formats/replay/fixtures/challenge-v1.txt', 'utf8')).hash;
const [REPLAY] = FROZEN.split('&');

test('version 1 of the link is read', async () => {
  expect(await challengeInLink(FROZEN)).toMatchObject({
    initials: 'ZË&',
    score: 120,
    recording: { setup: { seed: 7, pack: { title: 'Two halls' } } },
  });
});

test('a challenge is also a link to its replay', async () => {
  expect(await readReplayLink(FROZEN)).toEqual(await readReplayLink(REPLAY));
});

test('a whole game comes back with the score that it had', async () => {
  const game = finishedGame(600);
  const link = challengeHash(await replayHash(game), 'AB');
  expect(await challengeInLink(link)).toMatchObject({ initials: 'AB', score: game.score });
});

test('any initials survive the address bar', () => {
  const survive = fc.property(fc.string({ unit: 'binary', maxLength: 3 }), (initials) => {
    const { hash } = new URL(challengeHash(REPLAY, initials), 'https://example.com');
    expect(initialsInLink(hash)).toBe(initials);
  });
  fc.assert(survive);
});

test("a full stop or a sentence that sticks to the link's end is no part of the name", () => {
  expect(initialsInLink(`${REPLAY}&challenge=1.ABC.%20Your%20turn!`)).toBe('ABC');
});

test.each([
  [`${REPLAY}&challenge=`, "The challenger's part of the link is cut off."],
  [`${REPLAY}&challenge=2.ABC`, 'from a newer version'],
  [`${REPLAY.slice(0, 40)}&challenge=1.ABC`, /cut|damaged/],
])('a bad link gives its reason: %#', async (link, reason) => {
  expect(await challengeInLink(link)).toMatch(reason);
});

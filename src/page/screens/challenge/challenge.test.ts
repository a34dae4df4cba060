import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { challengeHash, signatureInLink } from '../../../formats/replay/challenge-link';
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

test('version 2 of the link, an answer on a campaign that it names, is read', async () => {
  const { hash } = new URL(readFileSync('src/formats/replay/fixtures/challenge-v2.txt', 'utf8'));
  expect(await challengeInLink(hash)).toMatchObject({
    initials: 'B.Ö',
    score: 11150,
    answers: { initials: 'A&=', score: 1230, assisted: true },
    recording: { setup: { seed: 7, pack: { title: 'Twists' } } },
  });
});

test('all that an answer says survives the address bar', () => {
  const name = fc.string({ unit: 'binary', maxLength: 3 });
  const answered = fc.record({ initials: name, score: fc.nat(), assisted: fc.boolean() });
  const survive = fc.property(name, answered, (initials, answers) => {
    const { hash } = new URL(challengeHash(REPLAY, initials, answers), 'https://example.com');
    expect(signatureInLink(hash)).toEqual({ initials, answers });
  });
  fc.assert(survive);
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
    expect(signatureInLink(hash)).toEqual({ initials });
  });
  fc.assert(survive);
});

test("a full stop or a sentence that sticks to the link's end is no part of the name", () => {
  expect(signatureInLink(`${REPLAY}&challenge=1.ABC.%20Your%20turn!`).initials).toBe('ABC');
});

test.each([
  [`${REPLAY}&challenge=`, "The challenger's part of the link is cut off."],
  [`${REPLAY}&challenge=3.ABC`, 'from a newer version'],
  [`${REPLAY}&challenge=2.ABC`, 'which score it answers'],
  [`${REPLAY}&answers=-5.0.ANN&challenge=2.ABC`, 'which score it answers'],
  [`${REPLAY.slice(0, 40)}&challenge=1.ABC`, /cut|damaged/],
])('a bad link gives its reason: %#', async (link, reason) => {
  expect(await challengeInLink(link)).toMatch(reason);
});

test('a game with programmed ghosts is no challenge, since nobody else can meet them', async () => {
  const link = readFileSync('src/formats/replay/fixtures/link-v3.txt', 'utf8').trim();
  expect(await challengeInLink(challengeHash(link, 'ANN'))).toContain('programmed ghosts');
});

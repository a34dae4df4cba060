import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { dailyLevel } from '../../generator/daily';
import { Leaderboard, Receipt } from '../protocol/api';
import { MAX_REPLAY_BYTES } from '../../formats/replay/faults';
import { Playback } from '../../formats/replay/playback';
import { differences } from '../../formats/replay/replay';
import { readReplayText, replayText } from '../../formats/replay/replay-file';
import { readReplayLink, replayHash } from '../../formats/replay/replay-link';
import { rush } from '../../rules/rush';
import { finishedGame } from '../../dev/testing/finished-games';
import { PASSWORD, refusal, useServers } from '../../dev/testing/served';
import { repeated } from '../../engine/setup';
import { boardKey } from './boards';

const serve = useServers();
const [poor, fair, good] = [200, 700, 1500].map((ticks) => finishedGame(ticks));

test("the board holds each player's best, and tells ranks", async () => {
  const { call, signUp, submit, top } = await serve();
  const [ann, bob] = [await signUp('Ann'), await signUp('Bob')];
  const own = async () => (await call('GET api/leaderboard/me?rules=classic', { token: bob })).body;
  expect([await top(), await own()]).toEqual([[], { best: null }]);

  await submit(ann, await replayHash(good));
  const first = await submit(bob, replayText(fair));
  expect(first.status).toBe(201);
  const receipt = v.parse(Receipt, first.body);
  expect(receipt).toMatchObject({ score: fair.score, isBest: true, best: { rank: 2 } });
  const worse = await submit(bob, replayText(poor));
  expect(worse.body).toEqual({ ...receipt, score: poor.score, isBest: false });

  expect(v.parse(Leaderboard, await top())).toMatchObject([
    { rank: 1, name: 'Ann', score: good.score },
    { rank: 2, name: 'Bob', score: fair.score },
  ]);
  expect(await own()).toEqual({ best: receipt.best });
  const rank = await call(`GET api/leaderboard/rank?rules=classic&score=${fair.score + 1}`);
  expect(rank.body).toEqual({ rank: 2 });
});

test("a released revision 1 game joins today's board, under that board's old name", async () => {
  const { call, signUp, submit, top } = await serve();
  const link = readFileSync('src/formats/replay/fixtures/released/classic-1.txt', 'utf8');
  const { score } = (await readReplayLink(link)).result;
  expect((await submit(await signUp('Ann'), link)).status).toBe(201);
  await submit(await signUp('Bob'), replayText(poor));
  const entries = await top();
  expect(entries).toMatchObject([{ score }, { score: poor.score }]);
  const kept = readReplayText((await call(`GET api/replays/${entries[0].id}`)).text);
  expect(kept.setup.rules.revision).toBe(1);
  expect(boardKey({ rules: 'classic', daily: '2027-03-01' })).toBe('classic/1/2027-03-01');
});

test('a claimed result counts for nothing, and the entry can be watched', async () => {
  const { call, signUp, submit, top } = await serve();
  const file = JSON.parse(replayText(fair));
  file.result.score = 999_999;
  file.lastTick += 500;
  file.inputs.push([file.lastTick, 0, 'up']);
  await submit(await signUp('Ann'), JSON.stringify(file));
  const [entry] = await top();
  expect(entry.score).toBe(fair.score);
  const replay = readReplayText((await call(`GET api/replays/${entry.id}`)).text);
  expect(replay.result.score).toBe(fair.score);
  expect(differences(replay, new Playback(replay).run())).toEqual([]);
});

test('each rule set and each daily maze has its own board', async () => {
  const { signUp, submit, top } = await serve({ now: () => Date.UTC(2027, 2, 1) });
  const token = await signUp('Ann');
  const daily = finishedGame(200, { pack: repeated(dailyLevel('2027-02-28')), seed: 20270228 });
  const rushed = finishedGame(200, { rules: rush });
  const { body } = await submit(token, await replayHash(daily));
  expect(body.board).toEqual({ rules: 'classic', daily: '2027-02-28' });
  await submit(token, await replayHash(rushed));
  expect(await top('rules=classic&daily=2027-02-28')).toMatchObject([{ score: daily.score }]);
  expect(await top('rules=rush')).toMatchObject([{ score: rushed.score }]);
  expect(await top('rules=classic&daily=2027-03-01')).toEqual([]);
  expect(await top('rules=classic')).toEqual([]);
});

test("a resend is told from another player's copy", async () => {
  const { signUp, submit, top } = await serve();
  const [ann, bob] = [await signUp('Ann'), await signUp('Bob')];
  await submit(ann, replayText(fair));
  expect(await submit(ann, await replayHash(fair))).toMatchObject(refusal(409, 'already-yours'));
  expect(await submit(bob, replayText(fair))).toMatchObject(refusal(409, 'duplicate'));
  expect(await top()).toMatchObject([{ name: 'Ann' }]);
});

test('a deleted account takes its scores and replays along', async () => {
  const { call, signUp, submit, top } = await serve();
  const token = await signUp('Ann');
  const { body } = await submit(token, replayText(fair));
  await call('DELETE api/account', { token, body: { password: PASSWORD } });
  expect(await top()).toEqual([]);
  expect(await call(`GET api/replays/${body.best.id}`)).toMatchObject(refusal(404, 'not-found'));
});

test('what is refused is told why, and the next score is still taken', async () => {
  const { signUp, submit, top } = await serve();
  const token = await signUp('Ann');
  const text = replayText(fair);
  const edited = (changes: object) => JSON.stringify({ ...JSON.parse(text), ...changes });
  for (const [body, expected] of [
    ['', refusal(422, 'bad-replay', 'empty')],
    ['{"score": 99999}', refusal(422, 'bad-replay', 'not a Gridchomp replay')],
    [text.slice(0, -40), refusal(422, 'bad-replay', 'cut off')],
    [edited({ fingerprint: '00000000' }), refusal(422, 'bad-replay', 'other mazes or rules')],
    [edited({ assisted: true }), refusal(422, 'assisted')],
    [edited({ lastTick: 1e9 }), refusal(413, 'too-large', '4 hours')],
  ] as const) {
    expect(await submit(token, body)).toMatchObject(expected);
  }
  expect(await top()).toEqual([]);
  expect((await submit(token, text.padEnd(MAX_REPLAY_BYTES))).status).toBe(201);
});

test('a bad query is refused with its cause', async () => {
  const { call } = await serve();
  for (const [path, words] of [
    ['leaderboard', '"rules" is missing'],
    ['leaderboard?rules=clasic', 'Choose from classic'],
    ['leaderboard?rules=classic&rules=rush', "one rule set's id"],
    ['leaderboard?rules=classic&daily=today', 'YYYY-MM-DD'],
    ['leaderboard/rank?rules=classic&score=-1', 'whole number'],
    ['replays/1', '32 hex digits'],
  ]) {
    expect(await call(`GET api/${path}`)).toMatchObject(refusal(400, 'bad-request', words));
  }
});

test('one address sends only so many scores', async () => {
  const { signUp, submit } = await serve({ limits: { scoresPerMinute: 1 } });
  const token = await signUp('Ann');
  await submit(token, replayText(poor));
  expect(await submit(token, replayText(fair))).toMatchObject(refusal(429, 'too-many-requests'));
});

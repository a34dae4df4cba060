/** @jest-environment jsdom */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toTicks } from '../../../engine/units';
import { REFUSALS, type RefusalCode } from '../../../server/protocol/api';
import { Account } from '../account/account';
import { Client } from '../client';
import { MOST_KEPT, Outbox } from './outbox';

const best = { id: 'a', rank: 1, name: 'Ada', score: 10, level: 1, saved: 0 };
const answer = (ok: boolean, body: string) => ({ ok, text: async () => body });
const saved = () =>
  answer(true, JSON.stringify({ board: { rules: 'classic' }, score: 10, isBest: true, best }));
const refused = (code: RefusalCode) => answer(false, JSON.stringify({ code, message: code }));
const down = () => Promise.reject(new TypeError('Failed to fetch'));

const server = jest.fn();
const sent = () =>
  server.mock.calls
    .filter(([, call]) => call.method === 'POST')
    .map(([, call]) => [call.headers.authorization, call.body]);

/** A freshly loaded page. */
function openTab(address = 'https://scores.test/') {
  const client = new Client(address);
  const account = new Account(client);
  const signIn = (name: string) => account.begin({ name, token: `token-of-${name}`, expires: 0 });
  return { account, signIn, outbox: new Outbox(client, account) };
}

function tabWithGame() {
  const tab = openTab();
  tab.signIn('Ada');
  return { ...tab, game: tab.outbox.add('Ada', 10, 'one') };
}

beforeEach(() => {
  localStorage.clear();
  Object.assign(window, { fetch: server.mockReset().mockImplementation(async () => saved()) });
});

test('version 1 of the outbox and of the sessions is read', async () => {
  for (const name of ['outbox', 'sessions']) {
    const text = readFileSync(join(__dirname, `fixtures/${name}-v1.json`), 'utf8');
    localStorage.setItem(`gridchomp.${name}`, text);
  }
  await openTab().outbox.send();
  expect(sent()).toEqual([['Bearer token-of-Ada', '#replay=first']]);
});

test('version 1 of the outcomes is read', () => {
  const text = readFileSync(join(__dirname, 'fixtures/outcomes-v1.json'), 'utf8');
  localStorage.setItem('gridchomp.outcomes', text);
  const game = {
    server: 'https://scores.test/',
    name: 'Ada',
    score: 1230,
    replay: '#replay=first',
  };
  expect(openTab().outbox.outcomeOf(game)?.refusal).toContain('Another player');
});

test('a tab learns which of its games another tab had saved, had refused or discarded', async () => {
  const { outbox, game } = tabWithGame();
  const games = [game, outbox.add('Ada', 20, 'two'), outbox.add('Ada', 30, 'three')];
  server.mockResolvedValueOnce(saved()).mockResolvedValueOnce(refused('duplicate'));
  server.mockImplementationOnce(down);
  const other = openTab().outbox;
  await other.send();
  other.discard('Ada');
  expect(games.map((one) => outbox.outcomeOf(one)?.refusal)).toEqual([
    null,
    'duplicate',
    'The account that played it was deleted.',
  ]);
});

test('a game outlasts a reload, and is sent once however often it is asked for', async () => {
  server.mockImplementationOnce(down);
  await tabWithGame().outbox.send();
  const { outbox } = openTab();
  await Promise.all([outbox.send(), outbox.send()]);
  await openTab().outbox.send();
  expect(server).toHaveBeenCalledTimes(2);
  expect(outbox.outcomes).toMatchObject([{ game: { replay: 'one' }, refusal: null }]);
});

test.each(Object.keys(REFUSALS) as RefusalCode[])('after the refusal %s', async (code) => {
  const { outbox, game } = tabWithGame();
  server.mockResolvedValueOnce(refused(code));
  await outbox.send();
  const isAboutTheGame = [409, 413, 422].includes(REFUSALS[code]);
  expect(outbox.holds(game)).toBe(!isAboutTheGame);
  const refusal = code === 'already-yours' ? null : code;
  expect(outbox.outcomes).toEqual(isAboutTheGame ? [{ game, refusal }] : []);
});

test.each([true, false])("a proxy's page is no answer (ok: %s)", async (ok) => {
  const { outbox, game } = tabWithGame();
  server.mockResolvedValueOnce(answer(ok, '<h1>Welcome</h1>'));
  await outbox.send();
  expect(outbox.holds(game)).toBe(true);
});

test('a game goes only to its own account on its own server', async () => {
  const { outbox, account, signIn } = tabWithGame();
  const elsewhere = openTab('https://other.test/');
  expect(elsewhere.account.session).toBeUndefined();
  elsewhere.signIn('Ada');
  await elsewhere.outbox.send();
  account.signOut();
  await outbox.send();
  signIn('Bo');
  await outbox.send();
  expect(sent()).toEqual([]);
  signIn('Ada');
  await outbox.send();
  expect(sent()).toEqual([['Bearer token-of-Ada', 'one']]);
});

test('a change of account stops a sending that is under way', async () => {
  const { outbox, signIn } = tabWithGame();
  outbox.add('Ada', 20, 'two');
  server.mockImplementationOnce(async () => (signIn('Bo'), saved()));
  await outbox.send();
  expect(sent()).toEqual([['Bearer token-of-Ada', 'one']]);
});

test('a game that the server trips over holds up no other', async () => {
  const { outbox, game } = tabWithGame();
  outbox.add('Ada', 20, 'two');
  server.mockResolvedValueOnce(refused('server-fault'));
  await outbox.send();
  expect(outbox.waitingFor('Ada')).toEqual([game]);
});

test('past the limits a game is not stored, but is still sent', async () => {
  const { outbox } = tabWithGame();
  const long = outbox.add('Ada', 1, 'x'.repeat(MOST_KEPT.characters));
  for (let count = 0; count < MOST_KEPT.games; count++) outbox.add('Ada', 1, `game ${count}`);
  expect(outbox.isKept(long)).toBe(false);
  expect(openTab().outbox.waitingFor('Ada')).toHaveLength(MOST_KEPT.games);
  await outbox.send();
  expect(server).toHaveBeenCalledTimes(MOST_KEPT.games + 2);
});

test('the tries grow further apart, up to a minute', async () => {
  const { outbox } = tabWithGame();
  server.mockImplementation(down);
  await outbox.send();
  const tries = [];
  for (let second = 1; second <= 200; second++) {
    server.mockClear();
    outbox.advance(toTicks(1));
    await new Promise(process.nextTick);
    if (server.mock.calls.length > 0) tries.push(second);
  }
  expect(tries).toEqual([5, 15, 35, 75, 135, 195]);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { Session } from '../protocol/api';
import { PASSWORD, refusal, useServers } from '../../dev/testing/served';
import { DAY } from '../limits';

const serve = useServers();
const SIGNED_OUT = refusal(401, 'signed-out');
const WRONG = refusal(403, 'wrong-password');

async function annOnTwoDevices() {
  const server = await serve();
  const here = await server.signUp('Ann');
  const there = (await server.signIn('ann')).body.token;
  const bob = await server.signUp('Bob');
  const whoIs = async (token: string) =>
    (await server.call('GET api/account', { token })).body.name;
  const names = () => Promise.all([here, there, bob].map(whoIs));
  return { ...server, here, names };
}

test('a player signs up, and signs in however the name and password are typed', async () => {
  const { call, signUp, signIn } = await serve();
  await signUp('  Zo\u00eb  <b>', 'cr\u00e8me br\u00fbl\u00e9e');
  const { status, body } = await signIn('ZOE\u0308 <B>', 'cre\u0300me bru\u0302le\u0301e');
  expect(status).toBe(201);
  expect(v.parse(Session, body).name).toBe('Zo\u00eb <b>');
  expect(await signIn('Zoë <b>', 'creme brulee')).toMatchObject(WRONG);
  expect(await signIn('Nobody')).toMatchObject(WRONG);
  expect(
    await call('POST api/accounts', { body: { name: 'zoë <b>', password: PASSWORD } }),
  ).toMatchObject(refusal(409, 'name-taken'));
});

test('a bad sign-up is refused with its cause', async () => {
  const { call } = await serve();
  const good = { name: 'Ann', password: PASSWORD };
  for (const [body, words] of [
    [{ ...good, name: ' ' }, '1 to 20 characters'],
    [{ ...good, name: 'x'.repeat(21) }, '1 to 20 characters'],
    [{ ...good, name: 7 }, '1 to 20 characters'],
    [{ ...good, name: 'a\0b' }, 'control characters'],
    [{ ...good, name: 'a\u202eb' }, 'invisible'],
    [{ ...good, name: 'a\ud800' }, 'control characters'],
    [{ ...good, name: '\u3164' }, 'a visible character'],
    [{ ...good, password: 'short' }, '8 to 200 characters'],
    [{ ...good, admin: true }, 'no field "admin"'],
    [{ name: 'Ann' }, '"password" is missing'],
    [null, 'a JSON object with name, password'],
  ] as const) {
    expect(await call('POST api/accounts', { body })).toMatchObject(
      refusal(400, 'bad-request', words),
    );
  }
});

test('signing out ends one session', async () => {
  const { call, here, names } = await annOnTwoDevices();
  expect((await call('DELETE api/session', { token: here })).status).toBe(204);
  expect(await names()).toEqual([undefined, 'Ann', 'Bob']);
});

test("signing out everywhere ends all of a player's sessions", async () => {
  const { call, here, names } = await annOnTwoDevices();
  expect((await call('DELETE api/sessions', { token: here })).status).toBe(204);
  expect(await names()).toEqual([undefined, undefined, 'Bob']);
});

test('changing the password takes the old one, and ends the other sessions', async () => {
  const { call, signIn, here, names } = await annOnTwoDevices();
  const change = (password: string) =>
    call('PUT api/account/password', { token: here, body: { password, newPassword: 'new words' } });
  expect(await change('a guess')).toMatchObject(WRONG);
  expect(await names()).toEqual(['Ann', 'Ann', 'Bob']);
  expect((await change(PASSWORD)).status).toBe(204);
  expect(await names()).toEqual(['Ann', undefined, 'Bob']);
  expect(await signIn('Ann')).toMatchObject(WRONG);
  expect((await signIn('Ann', 'new words')).status).toBe(201);
});

test('a change of password that is sent again succeeds, even while the first is under way', async () => {
  const { call, signIn, here, names } = await annOnTwoDevices();
  const body = { password: PASSWORD, newPassword: 'new words' };
  const change = async () => (await call('PUT api/account/password', { token: here, body })).status;
  expect([...(await Promise.all([change(), change()])), await change()]).toEqual([204, 204, 204]);
  expect(await names()).toEqual(['Ann', undefined, 'Bob']);
  expect((await signIn('Ann', 'new words')).status).toBe(201);
});

test('deleting an account takes the password, and frees the name', async () => {
  const { call, signUp, here, names } = await annOnTwoDevices();
  const remove = (password: string) =>
    call('DELETE api/account', { token: here, body: { password } });
  expect(await remove('a guess')).toMatchObject(WRONG);
  expect((await call('GET api/name?name=ann')).body).toEqual({ isTaken: true });
  expect((await remove(PASSWORD)).status).toBe(204);
  expect((await call('GET api/name?name=ann')).body).toEqual({ isTaken: false });
  await signUp('Ann');
  expect(await names()).toEqual([undefined, undefined, 'Bob']);
});

test('a session lasts 30 days', async () => {
  let time = 0;
  const { call, signUp } = await serve({ now: () => time });
  const token = await signUp('Ann');
  time = 30 * DAY - 1;
  expect((await call('GET api/account', { token })).body).toEqual({
    name: 'Ann',
    expires: time + 1,
  });
  time++;
  expect(await call('GET api/account', { token })).toMatchObject(SIGNED_OUT);
});

test.each([undefined, 'x'.repeat(43)])('the token %s opens no private route', async (token) => {
  const { call } = await serve();
  for (const route of [
    ...['GET api/account', 'DELETE api/account', 'PUT api/account/password', 'POST api/scores'],
    ...['DELETE api/session', 'DELETE api/sessions', 'GET api/leaderboard/me?rules=classic'],
  ]) {
    expect(await call(route, { token })).toMatchObject(SIGNED_OUT);
  }
});

test('the database holds neither password nor token', async () => {
  const { signUp, close, place } = await serve();
  const token = await signUp('Annabel');
  await close();
  const bytes = readdirSync(place.dataFolder)
    .map((name) => readFileSync(join(place.dataFolder, name), 'latin1'))
    .join('');
  const found = ['Annabel', 'scrypt$', PASSWORD, token].filter((text) => bytes.includes(text));
  expect(found).toEqual(['Annabel', 'scrypt$']);
});

test('wrong passwords lock one name for a while, and right ones cost nothing', async () => {
  const { signUp, signIn } = await serve({ limits: { wrongPasswords: 2 } });
  await signUp('Ann');
  await signUp('Bob');
  for (let time = 0; time < 3; time++) expect((await signIn('Ann')).status).toBe(201);
  const guesses = await Promise.all(['Ann', 'ANN', 'ann', 'aNN'].map((name) => signIn(name, '?')));
  expect(guesses.map(({ status }) => status).sort()).toEqual([403, 403, 429, 429]);
  expect(await signIn('Ann')).toMatchObject(refusal(429, 'too-many-requests', '10 minutes'));
  expect((await signIn('Bob')).status).toBe(201);
});

test('one address gets only so many attempts, whatever the names', async () => {
  const { signUp, signIn, call } = await serve({ limits: { passwordsPerMinute: 2 } });
  const token = await signUp('Ann');
  expect(await signIn('Bob')).toMatchObject(WRONG);
  expect(await signIn('Cat')).toMatchObject(refusal(429, 'too-many-requests', 'attempts'));
  expect((await call('GET api/account', { token })).status).toBe(200);
});

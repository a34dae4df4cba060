import { once } from 'node:events';
import { get, type IncomingMessage, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { MAX_REPLAY_BYTES } from '../formats/replay/faults';
import { useClients } from '../dev/testing/room-server';
import { runSql } from '../dev/testing/run-sql';
import { PASSWORD, refusal, useServers } from '../dev/testing/served';
import { startSilentProxy } from '../dev/testing/silent-proxy';

const serve = useServers();
const connect = useClients();
const JSON_TYPE = { 'content-type': 'application/json' };

/** Sends a request's head, and leaves its body to the test. */
function begin(url: string, headers: Record<string, string | number>) {
  const sent = request(url, { method: 'POST', headers: { ...JSON_TYPE, ...headers } });
  sent.flushHeaders();
  const answer = async () => {
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    return { status: response.statusCode, body: await json(response) };
  };
  return { sent, answer };
}

test('it serves the game on loopback, and tells the page where the server is', async () => {
  const { url, call } = await serve();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  for (const path of ['', '?room=ABCD', 'index.html']) {
    expect((await call(`GET ${path}`)).text).toContain('name="gridchomp-server" content="./"');
  }
  expect((await call('GET main.js')).headers.get('content-type')).toContain('javascript');
  expect(await call('GET api/health')).toMatchObject({ status: 200, body: { ok: true } });
  for (const path of ['cli.js', '..%2fcli.js', 'audio/', 'api/nothing']) {
    expect(await call(`GET ${path}`)).toMatchObject(refusal(404, 'not-found'));
  }
});

test('a malformed request gets a refusal of the usual shape', async () => {
  const { call } = await serve();
  expect(await call('POST api/accounts', { body: '{"name"', headers: JSON_TYPE })).toMatchObject(
    refusal(400, 'bad-request', 'JSON'),
  );
  expect(await call('POST api/accounts', { body: '{}' })).toMatchObject(
    refusal(400, 'bad-request', 'Content-Type application/json'),
  );
  expect(await call('GET api/replays/%zz')).toMatchObject(refusal(400, 'bad-request'));
});

test.each(['h2c', 'websocket'])(
  'a request that offers an upgrade to %s is served',
  async (upgrade) => {
    const { url } = await serve();
    const headers = { connection: 'Upgrade', upgrade };
    const [health] = await once(get(`${url}api/health`, { headers }), 'response');
    expect(await json(health)).toEqual({ ok: true });

    const { sent, answer } = begin(`${url}api/accounts`, headers);
    sent.end(JSON.stringify({ name: 'Zoë', password: PASSWORD }));
    expect(await answer()).toMatchObject({ status: 201, body: { name: 'Zoë' } });

    const [rooms] = await once(get(`${url}socket.io/`, { headers }), 'response');
    expect(rooms.resume().statusCode).toBe(400);
  },
);

test('a body past its limit is refused before it is sent', async () => {
  const { url, signUp } = await serve();
  const authorization = `Bearer ${await signUp('Ann')}`;
  for (const [path, limit] of Object.entries({ accounts: 4096, scores: MAX_REPLAY_BYTES })) {
    const { sent, answer } = begin(`${url}api/${path}`, {
      authorization,
      'content-length': limit + 1,
    });
    expect(await answer()).toMatchObject(refusal(413, 'too-large', `${limit} bytes`));
    sent.destroy();
  }
});

test('only its own page and the listed sites may call it', async () => {
  const { url, call } = await serve({ origins: ['https://Ann.example/gridchomp/'] });
  const from = (origin: string, route = 'GET api/health') =>
    call(route, { headers: { origin, 'access-control-request-method': 'DELETE' } });
  expect((await from(new URL(url).origin)).status).toBe(200);
  for (const route of ['GET api/health', 'GET api/account', 'OPTIONS api/session']) {
    const { headers } = await from('https://ann.example', route);
    expect(headers.get('access-control-allow-origin')).toBe('https://ann.example');
  }
  const preflight = await from('https://ann.example', 'OPTIONS api/session');
  expect(preflight.status).toBe(204);
  expect(preflight.headers.get('access-control-allow-methods')).toContain('DELETE');
  expect(preflight.headers.get('access-control-allow-headers')).toContain('authorization');
  for (const origin of ['https://bob.example', 'http://ann.example', 'null']) {
    const answer = await from(origin);
    expect(answer).toMatchObject(refusal(403, 'other-origin'));
    expect(answer.headers.has('access-control-allow-origin')).toBe(false);
  }
});

test('calls and files are counted apart, and a refusal says when to try again', async () => {
  const { call } = await serve({ limits: { callsPerMinute: 2, filesPerMinute: 2 } });
  for (const paths of [
    ['api/health', 'api/nothing'],
    ['main.js', 'nothing'],
  ]) {
    for (const path of paths) expect((await call(`GET ${path}`)).status).not.toBe(429);
    const answer = await call(`GET ${paths[0]}`);
    expect(answer).toMatchObject(refusal(429, 'too-many-requests'));
    expect(Number(answer.headers.get('retry-after'))).toBeGreaterThan(0);
  }
});

test.each([
  [false, [200, 429, 429]],
  [true, [200, 200, 429]],
])('with trustProxy %s, three forwarded calls get %j', async (trustProxy, expected) => {
  const { call } = await serve({ trustProxy, limits: { callsPerMinute: 1 } });
  const statuses = [];
  for (const forwarded of ['192.0.2.1', '192.0.2.2', '192.0.2.3, 192.0.2.1']) {
    const headers = { 'x-forwarded-for': forwarded };
    statuses.push((await call('GET api/health', { headers })).status);
  }
  expect(statuses).toEqual(expected);
});

test("a database's fault goes to the log, not to the player", async () => {
  const { call, place } = await serve();
  const log = jest.spyOn(console, 'error').mockImplementation(() => undefined);
  await runSql(place, 'drop table schema_version');
  const answer = await call('GET api/health');
  expect(answer).toMatchObject(refusal(500, 'server-fault'));
  expect(answer.text).not.toContain('schema_version');
  expect(log).toHaveBeenCalledWith(expect.stringContaining('schema_version'));
  log.mockRestore();
});

test('closing answers a request in progress', async () => {
  const { url, close } = await serve({ limits: { shutdownMs: 600_000 } });
  const { sent, answer } = begin(`${url}api/accounts`, { expect: '100-continue' });
  await once(sent, 'continue');
  const closed = close();
  sent.end(JSON.stringify({ name: 'Ann', password: PASSWORD }));
  expect((await answer()).status).toBe(201);
  await closed;
});

test("closing doesn't wait for a request that never ends", async () => {
  const { url, close } = await serve({ limits: { shutdownMs: 50 } });
  const { sent, answer } = begin(`${url}api/accounts`, { expect: '100-continue' });
  await once(sent, 'continue');
  await Promise.all([expect(answer()).rejects.toThrow('socket hang up'), close()]);
});

// Left alone, the WebSocket would wait 30 s for the player's answer, which is over this test's limit.
test("closing doesn't wait for a player whose line is silent", async () => {
  const { url, close } = await serve({ limits: { shutdownMs: 50 } });
  const proxy = await startSilentProxy(Number(new URL(url).port));
  await connect(proxy.port, 'Ann', { create: true });
  proxy.silence();
  await close().finally(proxy.close);
}, 25_000);

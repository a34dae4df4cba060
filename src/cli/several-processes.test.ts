// The manual's own nginx configuration, in front of real processes that share a PostgreSQL.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { times } from 'lodash-es';
import { connectToRoom, type RoomSocket } from '../page/online/lobby/connection';
import type { DatabasePlace } from '../server/store/database';
import { useBuild } from '../dev/testing/build';
import { useDatabases } from '../dev/testing/databases';
import { Nginx } from '../dev/testing/nginx';
import { EASY_WIN, eventually, useClients } from '../dev/testing/room-server';
import { useServeCommand } from '../dev/testing/serve-command';
import { clientOf } from '../dev/testing/served';

const MANUAL = readFileSync('docs/several-processes.md', 'utf8');
const CONFIGURATION = /```nginx\n([^`]+)```/.exec(MANUAL)![1];

const emptyDatabase = useDatabases();
const serveCommand = useServeCommand(useBuild());
const connect = useClients();
const pages: RoomSocket[] = [];
let nginx: Nginx;
let database: DatabasePlace;
/** The free port that stands in for each of the manual's. */
let ports: Record<string, number>;

beforeEach(async () => {
  nginx = new Nginx();
  database = await emptyDatabase();
  const probes = times(4, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(probes.map((probe) => once(probe, 'listening')));
  const [proxy, first, second, third] = probes.map((one) => (one.address() as AddressInfo).port);
  ports = { 8080: proxy, 8001: first, 8002: second, 8003: third };
  await Promise.all(probes.map((probe) => once(probe.close(), 'close')));
});

afterEach(async () => {
  for (const page of pages.splice(0)) page.off().disconnect();
  await nginx.stop();
});

const withPorts = (text: string) => text.replace(/\b80\d\d\b/g, (port) => `${ports[port]}`);
const load = (text: string) => nginx.load(withPorts(text.replace('listen ', '$&127.0.0.1:')));
const proxyUrl = () => `http://127.0.0.1:${ports[8080]}/`;
const enter = (code: string, name = 'Bo') => connect(ports[8080], name, { code });

const serve = (flags: string) =>
  serveCommand(database, {
    env: { GRIDCHOMP_TRUST_PROXY: '1' },
    flags: withPorts(flags).split(' '),
  });

/** Starts the processes and nginx as the manual does. */
async function setUp() {
  const commands = [...MANUAL.matchAll(/^gridchomp serve (.+)/gm)];
  const processes = await Promise.all(commands.map(([, flags]) => serve(flags)));
  await load(CONFIGURATION);
  return processes;
}

/** Creates a room through the page's own connection, which rejects with its notice. */
function createRoom() {
  return new Promise<{ code: string; socket: RoomSocket; notices: string[] }>((done, refused) => {
    const notices: string[] = [];
    const socket = connectToRoom(new URL(proxyUrl()), null, 'Ann', {
      joined: (code) => done({ code, socket, notices }),
      failed: (notice) => (notices.push(notice), refused(new Error(notice))),
    });
    pages.push(socket);
  });
}

const createRooms = (count: number) => Promise.all(times(count, createRoom));

/** A room with this code, in which a game that lasts a minute or so has begun. */
async function gameIn(code: string) {
  const host = await connect(ports[8080], 'Ann', { code, create: true });
  host.send({ type: 'start' });
  await eventually(() => host.room.stage !== 'lobby');
  return host;
}

async function expectReachable(codes: string[]) {
  for (const code of codes) expect((await enter(code)).room.players[0].name).toBe('Ann');
}

test('rooms stay reachable while another process is added, killed, restarted and removed', async () => {
  await setUp();
  const codes = (await createRooms(8)).map(({ code }) => code);
  expect(codes).toEqual(times(8, () => expect.stringMatching(/^[BC]/)));

  const third = '--port 8003 --letter D';
  const added = await serve(third);
  const addThird = (line: string) => `${line}\n${line.replace('8002', '8003').replace('C', 'D')}`;
  await load(CONFIGURATION.replace(/.*:8002;/g, addThird));
  await gameIn('DDDDD');
  await expectReachable([...codes, 'DDDDD']);

  await added.stop('SIGKILL');
  await expectReachable(codes);
  const meanwhile = (await createRooms(2)).map(({ code }) => code);

  const restarted = await serve(third);
  await gameIn('DDDDD');
  await expectReachable([...codes, ...meanwhile, 'ddddd']);

  await restarted.stop('SIGTERM');
  await load(CONFIGURATION);
  await expectReachable([...codes, ...meanwhile]);
});

test("a killed process's players are told, and its links and accounts still answer", async () => {
  const processes = await setUp();
  const { signUp, signIn, call } = clientOf(proxyUrl());
  await signUp('Ann');
  const { code, notices } = await createRoom();
  await processes['BC'.indexOf(code[0])].stop('SIGKILL');
  expect(await eventually(() => notices[0])).toMatch(/its server was restarted or stopped/);
  expect((await call(`GET ?room=${code}`)).status).toBe(200);
  expect((await signIn('Ann')).body).toHaveProperty('token');
});

/** Asks nginx for a path with these headers, and gives the answer once it has all come. */
async function ask(path: string, headers: Record<string, string>) {
  const [response] = await once(get(proxyUrl() + path, { headers }), 'response');
  return { status: response.statusCode, text: await text(response) };
}

/** What `curl --http2` sends. */
const H2C = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': 'AAMAAABk' };

test("an upgrade that isn't for a room is answered, and takes no process out of service", async () => {
  await setUp();
  for (const headers of [H2C, { connection: 'Upgrade', upgrade: 'websocket' }, {}]) {
    expect(await ask('api/health', headers)).toEqual({ status: 200, text: '{"ok":true}' });
  }
});

test('an upload that is refused early takes no process out of service', async () => {
  await setUp();
  const { call } = clientOf(proxyUrl());
  const upload = { body: 'x'.repeat(7_000_000), headers: { 'content-type': 'application/json' } };
  for (const [path, status] of Object.entries({ scores: 401, accounts: 413 })) {
    for (let tries = 0; tries < 5; tries++) {
      expect((await call(`POST api/${path}`, upload)).status).toBe(status);
    }
  }
});

test('nginx passes on no upgrade but to WebSocket', async () => {
  const echo = createServer(({ headers }, response) => response.end(headers.upgrade));
  await once(echo.listen(ports[8001], '127.0.0.1'), 'listening');
  try {
    await load(CONFIGURATION);
    for (const path of ['', 'socket.io/?room=BBBBB']) {
      expect(await ask(path, H2C)).toEqual({ status: 200, text: '' });
      expect((await ask(path, { ...H2C, upgrade: 'WebSocket' })).text).toBe('websocket');
    }
  } finally {
    echo.close();
  }
});

test('a draining process lets its game finish, while new rooms go to the other', async () => {
  const [first] = await setUp();
  const ann = await connect(ports[8080], 'Ann', { code: 'BBBBB', create: true });
  const waiting = await connect(ports[8080], 'Ann', { code: 'BBBBC', create: true });
  ann.send({ type: 'maze', level: EASY_WIN });
  ann.send({ type: 'start' });
  await eventually(() => ann.room.stage === 'countdown');
  await first.drain();

  expect(await waiting.refusalOf({ type: 'start' })).toMatch(/about to stop/);
  await expectReachable(['BBBBB']);
  expect((await createRooms(6)).map(({ code }) => code[0]).join('')).toBe('CCCCCC');
  expect((await first.ended).status).toBe(0);
  expect(ann.room.result).toMatchObject({ eaterWon: true });
  expect(await eventually(() => ann.heard('closed')[0])).toEqual(['The server is shutting down.']);
});

test('a drain ends at its time limit, or at SIGTERM', async () => {
  const [brief, patient] = await Promise.all([
    serve('--port 8001 --letter B --drain 1'),
    serve('--port 8002 --letter C'),
  ]);
  await load(CONFIGURATION);
  const hosts = [await gameIn('BBBBB'), await gameIn('CCCCC')];
  await patient.drain();
  await brief.drain();
  expect((await brief.ended).status).toBe(0);
  await expect(createRoom()).rejects.toThrow('The server is about to stop.');
  expect((await patient.stop('SIGTERM')).status).toBe(0);
  for (const host of hosts) {
    await eventually(() => host.heard('closed')[0]);
    expect(host.room.result).toBeNull();
  }
});

// These tests run on SQLite, and again on PostgreSQL.
import { readdirSync } from 'node:fs';
import { replayText } from '../formats/replay/replay-file';
import { useBuild } from '../dev/testing/build';
import { useDatabases } from '../dev/testing/databases';
import { finishedGame } from '../dev/testing/finished-games';
import { copyOfBuild, useServeCommand } from '../dev/testing/serve-command';
import { refusal } from '../dev/testing/served';

const build = useBuild();
const emptyDatabase = useDatabases();
const serve = useServeCommand(build);
const game = finishedGame(300);

test('an acknowledged score survives kill -9, as does its session', async () => {
  const place = await emptyDatabase();
  const first = await serve(place);
  const token = await first.signUp('Ann');
  expect((await first.submit(token, replayText(game))).status).toBe(201);
  await first.stop('SIGKILL');

  const second = await serve(place);
  expect(await second.top()).toMatchObject([{ name: 'Ann', score: game.score }]);
  expect(await second.submit(token, replayText(game))).toMatchObject(refusal(409, 'already-yours'));
});

test.each(['SIGTERM', 'SIGINT'] as const)('%s ends it cleanly', async (signal) => {
  const server = await serve(await emptyDatabase());
  await server.submit(await server.signUp('Ann'), replayText(game));
  expect(await server.stop(signal)).toEqual({ status: 0, errors: '' });
});

test('processes that start at once on an empty database share it', async () => {
  const place = await emptyDatabase();
  const servers = await Promise.all([place, place, place].map((same) => serve(same)));
  const token = await servers[0].signUp('Ann');
  const answers = await Promise.all(servers.map(({ submit }) => submit(token, replayText(game))));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
  for (const { top } of servers) expect(await top()).toMatchObject([{ name: 'Ann' }]);
});

test('only SQLite needs libsql', async () => {
  const place = await emptyDatabase();
  const packages = readdirSync('node_modules').filter((name) => name !== 'libsql');
  const folder = copyOfBuild(build, place.dataFolder, packages);
  const started = serve(place, { folder }).then(({ signUp }) => signUp('Ann'));
  if (place.databaseUrl) await expect(started).resolves.toEqual(expect.any(String));
  else await expect(started).rejects.toThrow(/libsql, doesn't load.*Set DATABASE_URL/);
});

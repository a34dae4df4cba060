import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { times } from 'lodash-es';
import { TICK_MS } from '../../engine/units';
import type { Session } from '../../server/protocol/api';
import { boardKey } from '../../server/scores/boards';
import { startServer } from '../../server/server';
import type { DatabasePlace } from '../../server/store/database';
import { runSql } from '../testing/run-sql';
import { type Figures, freshBuild, summarize } from './lab';
import { BENCH_LIMITS, percentOnTime, withClients } from './room-lab';

const ROWS = 1_000_000;
const ROOMS = 10;
const WARM_UP_MS = 3000;
/** A run sends ten queries at once, this many times, at most one time a second. */
const BURSTS = 5;
const NEWCOMER = 'api/leaderboard/rank?rules=classic&score=0';
const OWN_BEST = 'api/leaderboard/me?rules=classic';
const BOARD = boardKey({ rules: 'classic' });

/**
 * A version 1 database with a full board. Its own player, Zoë, comes last of the 50,000 who share
 * the lowest score. All other scores differ.
 */
const FILL = `${readFileSync('src/server/store/fixtures/database-v1.sql', 'utf8')}
  update entries set board = '${BOARD}';
  create temporary table numbers as
    with recursive n(i) as (select 1 union all select i + 1 from n where i < ${ROWS - 1})
    select i, cast(i + ${ROWS} as text) as id from n;
  insert into accounts select id, id, id, '' from numbers;
  insert into entries
    select '${BOARD}', id, id, case when i < 50000 then 70 else i * 10 end, 1, i, '' from numbers;`;

/** Asks for a rank, checks it, and gives the time that the answer took. */
async function timeRank(url: string, token: string, expected: number): Promise<number> {
  const start = performance.now();
  const response = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
  const text = await response.text();
  if (!text.includes(`"rank":${expected}}`)) throw new Error(`Wrong rank: ${text}`);
  return performance.now() - start;
}

async function signIn(url: string): Promise<string> {
  const body = JSON.stringify({ name: 'Zoë', password: 'open sesame' });
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${url}api/sessions`, { method: 'POST', headers, body });
  return ((await response.json()) as Session).token;
}

async function measureOn(name: string, place: DatabasePlace, runs: number): Promise<Figures> {
  await runSql(place, FILL);
  if (place.databaseUrl) await runSql(place, 'vacuum analyze');
  const [newcomer, own, onTime, longest]: number[][] = [[], [], [], []];
  let lateness: number[] = [];
  const opening = performance.now();
  const { url, close } = await startServer({
    ...place,
    buildFolder: freshBuild(),
    limits: { callsPerMinute: Number.MAX_SAFE_INTEGER },
    rooms: { limits: BENCH_LIMITS, onTick: (lateMs) => lateness.push(lateMs) },
  });
  const startSeconds = (performance.now() - opening) / 1000;

  await withClients(url, async (order) => {
    if ((await order('play', ROOMS)) < ROOMS) throw new Error('The server refused a room.');
    const token = await signIn(url);
    const askAsNewcomer = (): Promise<number> => timeRank(url + NEWCOMER, token, ROWS + 1);
    await sleep(WARM_UP_MS);
    for (let run = 0; run < runs; run++) {
      newcomer.push(await askAsNewcomer());
      own.push(await timeRank(url + OWN_BEST, token, ROWS));
      const start = performance.now();
      lateness = [];
      for (let burst = 0; burst < BURSTS; burst++) {
        await Promise.all([sleep(1000), ...times(10, askAsNewcomer)]);
      }
      const punctual = lateness.filter((ms) => ms < TICK_MS).length;
      onTime.push(percentOnTime(punctual, performance.now() - start));
      longest.push(Math.max(...lateness));
    }
  }).finally(close);
  return {
    [`${name}, first start on ${ROWS / 1e6}M rows, s`]: startSeconds.toFixed(1),
    [`${name}, newcomer's rank, ms`]: summarize(newcomer, 1),
    [`${name}, last player's own rank, ms`]: summarize(own, 1),
    [`${name}, 10 ranks, % of ticks on time`]: summarize(onTime, 1),
    [`${name}, 10 ranks, latest tick, ms`]: summarize(longest, 0),
  };
}

async function measureOnPostgres(runs: number): Promise<Figures> {
  const admin = { dataFolder: freshBuild(), databaseUrl: process.env.TEST_DATABASE_URL };
  if (!admin.databaseUrl) return { PostgreSQL: 'not measured: set TEST_DATABASE_URL' };
  const name = `gridchomp_bench_${process.pid}`;
  const url = new URL(admin.databaseUrl);
  url.pathname = name;
  await runSql(admin, `create database ${name}`);
  try {
    return await measureOn('PostgreSQL', { ...admin, databaseUrl: url.href }, runs);
  } finally {
    await runSql(admin, `drop database ${name} with (force)`);
  }
}

/** Times the lowest rank on a board of a million, and what such queries do to games in rooms. */
export async function measureRanks(runs: number): Promise<Figures> {
  return {
    ...(await measureOn('SQLite', { dataFolder: freshBuild() }, runs)),
    ...(await measureOnPostgres(runs)),
  };
}

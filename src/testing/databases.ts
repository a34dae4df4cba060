import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'libsql';
import pg from 'pg';
import { type DatabasePlace, SQLITE_FILE } from '../server/store/database';

/** Set by the `postgres` project in jest.config.ts. */
const IS_POSTGRES = 'ON_POSTGRES' in globalThis;

function postgresUrl(): string {
  const url = process.env.TEST_DATABASE_URL;
  if (url) return url;
  throw new Error('Set TEST_DATABASE_URL to a PostgreSQL user who may create databases.');
}

/** Runs SQL over a connection of its own, without the server's migrations. */
export async function runSql({ dataFolder, databaseUrl }: DatabasePlace, script: string) {
  if (!databaseUrl) {
    const file = new Sqlite(join(dataFolder, SQLITE_FILE));
    file.exec(script);
    return void file.close();
  }
  const client = new pg.Client(databaseUrl);
  await client.connect();
  await client.query(script).finally(() => client.end());
}

/** Gives a function that makes an empty database, which lasts for the test file. */
export function useDatabases(): () => Promise<DatabasePlace> {
  const cleanUps: (() => unknown)[] = [];
  afterAll(async () => {
    for (const cleanUp of cleanUps) await cleanUp();
  });
  return async () => {
    const dataFolder = mkdtempSync(join(tmpdir(), 'gridchomp-data-'));
    cleanUps.push(() => rmSync(dataFolder, { recursive: true }));
    if (!IS_POSTGRES) return { dataFolder };
    const admin = { dataFolder, databaseUrl: postgresUrl() };
    const name = `gridchomp_${randomUUID().replaceAll('-', '')}`;
    await runSql(admin, `create database ${name}`);
    cleanUps.push(() => runSql(admin, `drop database ${name} with (force)`));
    const url = new URL(admin.databaseUrl);
    url.pathname = name;
    return { dataFolder, databaseUrl: url.href };
  };
}

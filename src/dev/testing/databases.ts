import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DatabasePlace } from '../../server/store/database';
import { runSql } from './run-sql';

/** Set by the `postgres` project in jest.config.ts. */
const IS_POSTGRES = 'ON_POSTGRES' in globalThis;

function postgresUrl(): string {
  const url = process.env.TEST_DATABASE_URL;
  if (url) return url;
  throw new Error('Set TEST_DATABASE_URL to a PostgreSQL user who may create databases.');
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

import { Kysely, PostgresDialect } from 'kysely';
import { migrate } from './migrations';
import { TimedPool } from './postgres-pool';
import { connectionStrings } from './postgres-tls';
import type { Database, Tables } from './tables';

/** At start, a database that sleeps when idle may need this long to wake. */
const START_CONNECT_MS = 10_000;

/** Opens a PostgreSQL database. It has `waitMs` to accept a connection, and to answer a query. */
export async function openPostgres(url: string, waitMs: number): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new Error('The URL must start with postgres:// or postgresql://.');
  }
  const ways = connectionStrings(url);
  // Migrating, or waiting for another process to, may take any time.
  const patient = databaseOn(new TimedPool(ways, { connectMs: START_CONNECT_MS }));
  await migrate(patient, 'postgres').finally(() => patient.destroy());
  return databaseOn(new TimedPool(ways, { connectMs: waitMs, queryMs: waitMs }));
}

function databaseOn(pool: TimedPool): Database {
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}

import { join } from 'node:path';
import Sqlite from 'libsql';
import pg from 'pg';
import { type DatabasePlace, SQLITE_FILE } from '../../server/store/database';

/** Runs SQL over a connection of its own, without the server's migrations. */
export async function runSql(
  { dataFolder, databaseUrl }: DatabasePlace,
  script: string,
): Promise<void> {
  if (!databaseUrl) {
    const file = new Sqlite(join(dataFolder, SQLITE_FILE));
    file.exec(script);
    return void file.close();
  }
  const client = new pg.Client(databaseUrl);
  await client.connect();
  await client.query(script).finally(() => client.end());
}

import { Socket } from 'node:net';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { sortBy, uniq, without } from 'lodash-es';
import pg from 'pg';
import { mayBeAboutTls, NO_TLS } from './postgres-tls';
import { Unavailable } from '../refused';

/** PostgreSQL's codes for a lost connection, a deadlock, a lack of resources and a time limit. */
const PASSING_FAULT = /^(08|40|53|57|25P03|55P03)/;
/** PostgreSQL cancels a slow query at this share of the limit, so only a silent one takes it all. */
const SLOW_SHARE = 0.8;
const KEEP_ALIVE_MS = 10_000;

interface TimeLimits {
  readonly connectMs: number;
  /** Without this, a query may take any time. */
  readonly queryMs?: number;
}

/** A pool of PostgreSQL connections that gives up on a silent database, and closes at once. */
export class TimedPool implements PostgresPool {
  private readonly sockets = new Set<Socket>();
  private readonly pools: pg.Pool[];

  /** Takes one connection string, or one with TLS and one without, in the order to try them. */
  constructor(
    connectionStrings: readonly string[],
    private readonly limits: TimeLimits,
  ) {
    this.pools = connectionStrings.map((connectionString) => this.newPool(connectionString));
  }

  async connect(): Promise<PostgresPoolClient> {
    const client = await this.takeClient().catch(throwUnavailable);
    const query: unknown = (sql: string, values: unknown[]) => this.query(client, sql, values);
    // Kysely's type also has a form for cursors, which nothing here uses.
    return { query: query as PostgresPoolClient['query'], release: client.release };
  }

  async end(): Promise<void> {
    const ended = this.pools.map((pool) => pool.end());
    this.cutAll();
    await Promise.all(ended);
  }

  /** Tries the pool that has connections open first, since its TLS setting is known to work. */
  private async takeClient(): Promise<pg.PoolClient> {
    const [first, second] = sortBy(this.pools, ({ totalCount }) => -totalCount);
    return first.connect().catch((refusal: Error) => {
      if (!second || !mayBeAboutTls(refusal)) throw refusal;
      return second.connect().catch((error: Error) => {
        const causes = without([refusal.message, error.message], NO_TLS);
        throw new Error(uniq(causes).join('; '), { cause: error });
      });
    });
  }

  private newPool(connectionString: string): pg.Pool {
    const types = new pg.TypeOverrides();
    types.setTypeParser(pg.types.builtins.INT8, Number);
    return new pg.Pool({
      connectionString,
      types,
      connectionTimeoutMillis: this.limits.connectMs,
      keepAlive: true,
      keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
      stream: () => this.newSocket(),
      onConnect: (client) => this.prepare(client),
    }).on('error', ({ message }) => console.error(`Lost a database connection: ${message}`));
  }

  /** Sets the time limit in PostgreSQL too. Otherwise a connection that was cut would keep its locks. */
  private async prepare(client: pg.ClientBase): Promise<void> {
    // Without a listener, a lost connection would end the process. The pool opens a new one.
    client.on('error', () => undefined);
    const ms = Math.ceil((this.limits.queryMs ?? 0) * SLOW_SHARE);
    const settings = `set statement_timeout = ${ms}; set idle_in_transaction_session_timeout = ${ms}`;
    await this.query(client, settings, []);
  }

  private async query(
    client: pg.ClientBase,
    sql: string,
    parameters: unknown[],
  ): Promise<pg.QueryResult> {
    const { queryMs } = this.limits;
    // When one connection has gone silent, the others probably have too.
    const timer = queryMs && setTimeout(() => this.cutAll(), queryMs);
    try {
      return await client.query(sql, parameters);
    } catch (error) {
      if (error instanceof pg.DatabaseError && !PASSING_FAULT.test(error.code ?? '')) throw error;
      return throwUnavailable(error);
    } finally {
      clearTimeout(timer);
    }
  }

  private newSocket(): Socket {
    const socket = new Socket();
    this.sockets.add(socket);
    return socket.on('close', () => this.sockets.delete(socket));
  }

  private cutAll(): void {
    for (const socket of this.sockets) socket.destroy();
  }
}

function throwUnavailable(cause: unknown): never {
  // The error for a name with several addresses has only a code.
  const { message, code } = cause as NodeJS.ErrnoException;
  throw new Unavailable(message || code, { cause });
}

import { randomUUID } from 'node:crypto';
import type { Database } from './tables';

export interface StoredAccount {
  readonly id: string;
  readonly name: string;
  readonly passwordHash: string;
}

export interface StoredSession extends StoredAccount {
  readonly tokenHash: string;
  readonly expires: number;
}

const ACCOUNT = ['id', 'name', 'password_hash as passwordHash'] as const;

/** Names that differ only in case, Unicode form or invisible marks have the same key. */
function nameKey(name: string): string {
  // Going through upper case makes ß equal ss, and the two small sigmas equal.
  const folded = name.normalize('NFKD').toLowerCase().toUpperCase().toLowerCase();
  return folded
    .replace(/\p{DI}/gu, '')
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim();
}

export class AccountStore {
  constructor(private readonly db: Database) {}

  /** Creates an account, or gives undefined if the name is taken. */
  add(name: string, passwordHash: string): Promise<StoredAccount | undefined> {
    return this.db
      .insertInto('accounts')
      .values({ id: randomUUID(), name, name_key: nameKey(name), password_hash: passwordHash })
      .onConflict((conflict) => conflict.column('name_key').doNothing())
      .returning(ACCOUNT)
      .executeTakeFirst();
  }

  find(name: string): Promise<StoredAccount | undefined> {
    return this.db
      .selectFrom('accounts')
      .select(ACCOUNT)
      .where('name_key', '=', nameKey(name))
      .executeTakeFirst();
  }

  /** Deletes an account, with its sessions and scores. */
  async remove(id: string): Promise<void> {
    await this.db.deleteFrom('accounts').where('id', '=', id).execute();
  }

  /** Also ends all other sessions. Gives false if the password has changed since `session` was read. */
  changePassword(session: StoredSession, passwordHash: string): Promise<boolean> {
    return this.db.transaction().execute(async (db) => {
      if (!(await swapPassword(db, session, passwordHash))) return false;
      await db
        .deleteFrom('sessions')
        .where('account_id', '=', session.id)
        .where('token_hash', '!=', session.tokenHash)
        .execute();
      return true;
    });
  }

  /** Stores a session, or gives false if the password has changed since the account was read. */
  addSession(session: StoredSession): Promise<boolean> {
    const { id, passwordHash, tokenHash, expires } = session;
    return this.db.transaction().execute(async (db) => {
      // This locks the row, so a sign-in with the old password can't slip past a change.
      if (!(await swapPassword(db, session, passwordHash))) return false;
      await db
        .insertInto('sessions')
        .values({ token_hash: tokenHash, account_id: id, expires })
        .execute();
      return true;
    });
  }

  findSession(tokenHash: string, now: number): Promise<StoredSession | undefined> {
    return this.db
      .selectFrom('sessions')
      .innerJoin('accounts', 'id', 'account_id')
      .select([...ACCOUNT, 'token_hash as tokenHash', 'expires'])
      .where('token_hash', '=', tokenHash)
      .where('expires', '>', now)
      .executeTakeFirst();
  }

  async endSession(tokenHash: string): Promise<void> {
    await this.db.deleteFrom('sessions').where('token_hash', '=', tokenHash).execute();
  }

  async endAllSessions(accountId: string): Promise<void> {
    await this.db.deleteFrom('sessions').where('account_id', '=', accountId).execute();
  }

  async forgetExpiredSessions(now: number): Promise<void> {
    await this.db.deleteFrom('sessions').where('expires', '<=', now).execute();
  }
}

/** Sets the password's hash, only if it is still the one that `account` was read with. */
async function swapPassword(db: Database, account: StoredAccount, hash: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('accounts')
    .set({ password_hash: hash })
    .where('id', '=', account.id)
    .where('password_hash', '=', account.passwordHash)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

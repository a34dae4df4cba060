import { createHash, randomBytes } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import type { Session } from '../protocol/api';
import { signedOut } from '../refused';
import type { AccountStore, StoredAccount, StoredSession } from '../store/account-store';

/** Hands out tokens and recognises them. The database holds only their hashes. */
export class Sessions {
  constructor(
    private readonly store: AccountStore,
    private readonly lifeMs: number,
    private readonly now: () => number,
  ) {}

  async begin(account: StoredAccount): Promise<Session> {
    await this.store.forgetExpiredSessions(this.now());
    const token = randomBytes(32).toString('base64url');
    const expires = this.now() + this.lifeMs;
    const isAdded = await this.store.addSession({ ...account, tokenHash: hashOf(token), expires });
    if (!isAdded) throw signedOut();
    return { token, name: account.name, expires };
  }

  /** The session of a request's token. It refuses a request that isn't signed in. */
  async of({ headers }: FastifyRequest): Promise<StoredSession> {
    const token = /^Bearer +([\w-]{43})$/i.exec(headers.authorization ?? '')?.[1];
    const session = token && (await this.store.findSession(hashOf(token), this.now()));
    if (!session) throw signedOut();
    return session;
  }
}

function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

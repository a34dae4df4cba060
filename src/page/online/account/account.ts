import { optional, record, string } from 'valibot';
import { Stored } from '../../storage/stored';
import { NameStatus, Session } from '../../../server/protocol/api';
import { type Call, CallFailed, type Client, explain, failedWith } from '../client';

/** A screen's request that the player sign in, under the given name if there is one. */
export interface SignInRequest {
  readonly name?: string;
  onSignedIn(): void;
}

interface Credentials {
  readonly name: string;
  readonly password: string;
}

interface SignedIn {
  readonly session: Session;
  /** True if the account has only just been created. */
  readonly isNew: boolean;
}

/** Who is signed in, in all of this browser's tabs. */
export class Account {
  /** The name whose session the server has just refused. */
  expiredName: string | null = null;
  /** Called when someone signs in or out, in any tab. */
  onChange?: () => void;
  /** Sessions are kept by server, since sites with different servers may share an origin. */
  private readonly sessions = new Stored({
    name: 'sessions',
    schema: record(string(), optional(Session)),
    fallback: {},
  });

  constructor(private readonly client: Client) {
    this.sessions.watch(() => this.onChange?.());
  }

  get session(): Session | undefined {
    return this.sessions.get()[this.client.server];
  }

  watchOtherTabs(onChange: () => void, signal: AbortSignal): void {
    this.sessions.watch(onChange, signal);
  }

  /** Asks the server for a session. `begin` then makes it this browser's. */
  async signIn(body: Credentials): Promise<SignedIn> {
    const session = await this.client.json(Session, 'sessions', { method: 'POST', body });
    return { session, isNew: false };
  }

  /** Creates an account. If an earlier try created it and lost the answer, this signs in to it. */
  async signUp(body: Credentials): Promise<SignedIn> {
    try {
      const session = await this.client.json(Session, 'accounts', { method: 'POST', body });
      return { session, isNew: true };
    } catch (refusal) {
      if (!failedWith(refusal, 'name-taken')) throw refusal;
      return this.signIn(body).catch((error: unknown) => {
        throw failedWith(error, 'wrong-password', 'too-many-requests') ? refusal : error;
      });
    }
  }

  /** Whether the server says that no account has this name. */
  isDeleted(name: string): Promise<boolean> {
    return this.client.json(NameStatus, 'name', { query: { name } }).then(
      ({ isTaken }) => !isTaken,
      () => false,
    );
  }

  /** Stores a session, in place of any that this browser had. */
  begin(session: Session): void {
    this.signOut();
    this.sessions.update((all) => ({ ...all, [this.client.server]: session }));
    this.expiredName = null;
    this.onChange?.();
  }

  /** This browser forgets the session whether or not the server hears of it. */
  signOut(): void {
    const { session } = this;
    if (!session) return;
    this.client.text('session', { method: 'DELETE', token: session.token }).catch(explain);
    this.forget(session.token);
  }

  /** Calls a route as the signed-in player. */
  call(route: string, call?: Call): Promise<string> {
    return this.signed((token) => this.client.text(route, { ...call, token }));
  }

  /** Deletes the account, or all of its sessions, and then forgets this browser's session. */
  async endWith(route: 'account' | 'sessions', body?: { password: string }): Promise<void> {
    const token = this.session?.token ?? '';
    await this.call(route, { method: 'DELETE', body });
    this.forget(token);
  }

  /** Forgets one session. A newer one stays: someone may have signed in while a call was out. */
  forget(token: string): void {
    if (this.session?.token !== token) return;
    this.sessions.update((all) => ({ ...all, [this.client.server]: undefined }));
    this.onChange?.();
  }

  /** Gives a call the player's token, and forgets the session if the server says it has ended. */
  async signed<T>(call: (token: string) => Promise<T>): Promise<T> {
    const { session } = this;
    if (!session) throw new CallFailed('signed-out', 'You are signed out.');
    try {
      return await call(session.token);
    } catch (error) {
      if (failedWith(error, 'signed-out') && this.session?.token === session.token) {
        this.expiredName = session.name;
        this.forget(session.token);
      }
      throw error;
    }
  }
}

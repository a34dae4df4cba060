import { optional, record, string } from 'valibot';
import { Stored } from '../../storage/stored';
import { NameStatus, Session } from '../../../server/protocol/api';
import { CallFailed, type Client, explain, failedWith } from '../client';

/** A screen's wish to have the player signed in, as anyone or under one name. */
export interface SignInRequest {
  readonly name?: string;
  onSignedIn(): void;
}

interface Credentials {
  readonly name: string;
  readonly password: string;
}

/** Who is signed in, in all of this browser's tabs. */
export class Account {
  /** The name whose session the server has just refused. */
  expiredName: string | null = null;
  /** Called when someone signs in or out, in any tab. */
  onChange?: () => void;
  /** By server, since several sites may share an origin, and a token is for one server only. */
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

  /** Asks the server for a session. */
  signIn(body: Credentials): Promise<Session> {
    return this.client.json(Session, 'sessions', { method: 'POST', body });
  }

  /** As `signIn`, for a new account. An earlier try may have created it and lost its answer. */
  async signUp(body: Credentials): Promise<{ session: Session; isNew: boolean }> {
    try {
      const session = await this.client.json(Session, 'accounts', { method: 'POST', body });
      return { session, isNew: true };
    } catch (refusal) {
      if (!failedWith(refusal, 'name-taken')) throw refusal;
      const session = await this.signIn(body).catch((error: unknown) => {
        throw failedWith(error, 'wrong-password', 'too-many-requests') ? refusal : error;
      });
      return { session, isNew: false };
    }
  }

  /** Whether the server says that no account has this name. */
  isDeleted(name: string): Promise<boolean> {
    return this.client.json(NameStatus, 'name', { query: { name } }).then(
      ({ isTaken }) => !isTaken,
      () => false,
    );
  }

  /** Takes the place of any session that this browser had. */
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

  /** Only that session, since someone may have signed in while an answer was on its way. */
  forget(token: string): void {
    if (this.session?.token !== token) return;
    this.sessions.update((all) => ({ ...all, [this.client.server]: undefined }));
    this.onChange?.();
  }

  /** Makes a call as the signed-in player. Only the server knows when a session has ended. */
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

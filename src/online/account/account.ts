import { optional, record, string } from 'valibot';
import { Stored } from '../../storage/stored';
import { Session } from '../../protocol/api';
import { CallFailed, type Client, explain } from '../client';

/** A screen's wish to have the player signed in, as anyone or under one name. */
export interface SignInRequest {
  readonly name?: string;
  onSignedIn(): void;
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
      const hasEnded = error instanceof CallFailed && error.code === 'signed-out';
      if (hasEnded && this.session?.token === session.token) {
        this.expiredName = session.name;
        this.forget(session.token);
      }
      throw error;
    }
  }
}

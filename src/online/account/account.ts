import { optional, record, string } from 'valibot';
import { Stored } from '../../storage/stored';
import { Session } from '../../protocol/api';
import { CallFailed, type Client } from '../client';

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

  begin(session: Session): void {
    this.sessions.update((all) => ({ ...all, [this.client.server]: session }));
    this.expiredName = null;
    this.onChange?.();
  }

  forget(): void {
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
      // Someone may have signed in while the answer was on its way.
      if (hasEnded && this.session?.token === session.token) {
        this.expiredName = session.name;
        this.forget();
      }
      throw error;
    }
  }
}

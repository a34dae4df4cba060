import { type GenericSchema, safeParse } from 'valibot';
import { Refusal, type RefusalCode } from '../../server/protocol/api';

/** How long a call may take, and how much longer for each character that it uploads. */
export const CALL_MS = 15_000;
const UPLOAD_MS_A_CHARACTER = 0.05;

/** A call that didn't work. The message is for the player. */
export class CallFailed extends Error {
  constructor(
    readonly code: RefusalCode | 'no-answer',
    message: string,
  ) {
    super(message);
  }
}

export interface Call {
  readonly method?: 'POST' | 'PUT' | 'DELETE';
  readonly token?: string;
  readonly query?: Record<string, string | number | undefined>;
  /** Sent as JSON, unless it is a string. */
  readonly body?: object | string;
}

/** Calls the routes of src/server/protocol/api.ts. Every failure is a `CallFailed`. */
export class Client {
  constructor(readonly server: string) {}

  async text(route: string, { method, token, query = {}, body }: Call = {}): Promise<string> {
    const url = new URL(`api/${route}`, this.server);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const isJson = typeof body === 'object';
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(isJson && { 'content-type': 'application/json' }),
    };
    const sent = isJson ? JSON.stringify(body) : body;
    const signal = AbortSignal.timeout(
      CALL_MS + Math.ceil((sent?.length ?? 0) * UPLOAD_MS_A_CHARACTER),
    );
    const fail = (): never => (signal.aborted ? tooSlow() : noAnswer());
    const response = await fetch(url, { method, headers, body: sent, signal }).catch(fail);
    const text = await response.text().catch(fail);
    if (response.ok) return text;
    const { code, message } = read(Refusal, text);
    throw new CallFailed(code, message);
  }

  async json<T>(schema: GenericSchema<unknown, T>, route: string, call?: Call): Promise<T> {
    return read(schema, await this.text(route, call));
  }
}

export function failedWith(error: unknown, ...codes: CallFailed['code'][]): boolean {
  return error instanceof CallFailed && codes.includes(error.code);
}

/** What to tell the player about a failed call. Any other error is thrown on. */
export function explain(error: unknown): string {
  if (error instanceof CallFailed) return error.message;
  throw error;
}

function noAnswer(): never {
  throw new CallFailed('no-answer', "The server can't be reached.");
}

function tooSlow(): never {
  throw new CallFailed('no-answer', "The server didn't answer in time.");
}

/** An unreadable answer counts as none: a proxy or a hotel's network may have sent it. */
function read<T>(schema: GenericSchema<unknown, T>, text: string): T {
  try {
    const { success, output } = safeParse(schema, JSON.parse(text));
    return success ? output : noAnswer();
  } catch {
    return noAnswer();
  }
}

import { type RunningServer, type ServerOptions, startServer } from '../../server/server';
import { useBuild } from './build';
import { useDatabases } from './databases';

export const PASSWORD = 'open sesame';

interface Sent {
  token?: string;
  /** Sent as JSON, unless it is a string. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** Calls a server's routes over a real socket. */
export function clientOf(url: string) {
  async function call(route: string, { token, body, headers }: Sent = {}) {
    const [method, path] = route.split(' ');
    const isJson = body !== undefined && typeof body !== 'string';
    const response = await fetch(url + path, {
      method,
      body: isJson ? JSON.stringify(body) : body,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(isJson && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
    const text = await response.text();
    const hasJson = response.headers.get('content-type')?.includes('json');
    const { status } = response;
    return { status, headers: response.headers, text, body: hasJson ? JSON.parse(text) : null };
  }
  const signIn = (name: string, password = PASSWORD) =>
    call('POST api/sessions', { body: { name, password } });
  async function signUp(name: string, password = PASSWORD): Promise<string> {
    const { status, body } = await call('POST api/accounts', { body: { name, password } });
    expect(status).toBe(201);
    return body.token;
  }
  const submit = (token: string, body: string) => call('POST api/scores', { token, body });
  const top = async (query = 'rules=classic') => (await call(`GET api/leaderboard?${query}`)).body;
  return { url, call, signUp, signIn, submit, top };
}

/** Gives a function that starts a server on an empty database, to last for one test. */
export function useServers(buildFolder = useBuild()) {
  const emptyDatabase = useDatabases();
  const running: RunningServer[] = [];
  afterEach(() => Promise.all(running.splice(0).map((server) => server.close())));
  return async (options: Partial<ServerOptions> = {}) => {
    const place = await emptyDatabase();
    const server = await startServer({ buildFolder, ...place, ...options });
    running.push(server);
    return { ...clientOf(server.url), close: server.close, place };
  };
}

/** Matches an answer that is a refusal. */
export function refusal(status: number, code: string, words = '') {
  return { status, body: { code, message: expect.stringContaining(words) } };
}

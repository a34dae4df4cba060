import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { DatabasePlace } from '../server/store/database';
import { clientOf } from './served';

/** Gives a function that runs a build's `gridchomp serve`, to last for one test. */
export function useServeCommand(build: string) {
  const children: ChildProcess[] = [];
  afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));
  return async ({ dataFolder, databaseUrl }: DatabasePlace, env = {}, folder = build) => {
    const args = [join(folder, 'cli.js'), 'serve', '--port', '0', '--data', dataFolder];
    const child = spawn(process.execPath, args, { env: { DATABASE_URL: databaseUrl, ...env } });
    children.push(child);
    let errors = '';
    child.stderr.on('data', (text) => (errors += text));
    const ended = once(child, 'close').then(([status]) => ({ status, errors }));
    const [first] = await Promise.race([once(child.stdout, 'data'), ended.then(() => [errors])]);
    expect(String(first)).toMatch(/^Gridchomp is at http:\/\/127\.0\.0\.1:\d+\/ /);
    const stop = (signal: NodeJS.Signals) => (child.kill(signal), ended);
    return { ...clientOf(/http\S+/.exec(String(first))![0]), stop };
  };
}

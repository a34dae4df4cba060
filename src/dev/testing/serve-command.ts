import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { DatabasePlace } from '../../server/store/database';
import { eventually } from './room-server';
import { clientOf } from './served';

/** Gives a function that runs a build's `gridchomp serve`, to last for one test. */
export function useServeCommand(build: string) {
  const stops: ((signal: NodeJS.Signals) => Promise<unknown>)[] = [];
  afterEach(() => Promise.all(stops.splice(0).map((stop) => stop('SIGKILL'))));
  return async (
    { dataFolder, databaseUrl }: DatabasePlace,
    { env = {}, folder = build, flags = ['--port', '0'] } = {},
  ) => {
    const args = [join(folder, 'cli.js'), 'serve', '--data', dataFolder, ...flags];
    const child = spawn(process.execPath, args, { env: { DATABASE_URL: databaseUrl, ...env } });
    let [output, errors] = ['', ''];
    child.stdout.on('data', (text) => (output += text));
    child.stderr.on('data', (text) => (errors += text));
    const ended = once(child, 'close').then(([status]) => ({ status, errors }));
    const stop = (signal: NodeJS.Signals) => (child.kill(signal), ended);
    stops.push(stop);
    const [first] = await Promise.race([once(child.stdout, 'data'), ended.then(() => [errors])]);
    expect(String(first)).toMatch(/^Gridchomp is at http:\/\/127\.0\.0\.1:\d+\/ /);
    return {
      ...clientOf(/http\S+/.exec(String(first))![0]),
      ended,
      stop,
      freeze: () => child.kill('SIGSTOP'),
      drain: () => (child.kill('SIGUSR2'), eventually(() => output.includes('Draining'))),
    };
  };
}

/** Copies a build to a new folder in `parent`, with only these of the installed packages. */
export function copyOfBuild(build: string, parent: string, packages: string[]): string {
  const folder = mkdtempSync(join(parent, 'copy-'));
  for (const name of ['cli.js', 'cli', 'site', 'package.json']) {
    cpSync(join(build, name), join(folder, name), { recursive: true });
  }
  mkdirSync(join(folder, 'node_modules'));
  for (const name of packages) {
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name), 'junction');
  }
  return folder;
}

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const CHECKOUT = resolve(__dirname, '../..');
const SOURCES = ['src', 'styles', 'audio', 'index.html', 'build.mjs', 'tsconfig.json'];
const PACKAGING = ['package.json', 'package-lock.json', '.gitignore'];

/** A temporary folder for this test file, with a copy of the sources in its `project` folder. */
export function useProjectCopy() {
  const folder = mkdtempSync(join(tmpdir(), 'gridchomp-copy-'));
  const project = join(folder, 'project');
  for (const name of [...SOURCES, ...PACKAGING]) {
    cpSync(join(CHECKOUT, name), join(project, name), { recursive: true });
  }
  const servers: ChildProcess[] = [];
  afterAll(async () => {
    await Promise.all(servers.map((server) => server.kill() && once(server, 'exit')));
    rmSync(folder, { recursive: true, force: true });
  });

  /** Starts a server that lasts for the test file, and gives the URL that it prints. */
  function serve(program: string, args: string[]): Promise<string> {
    const server = spawn(program, [...args, '--port', '0'], { cwd: folder });
    servers.push(server);
    return new Promise((found, failed) => {
      let output = '';
      server.stderr.on('data', (text) => (output += text));
      server.stdout.on('data', (text) => {
        const url = /http:\/\/127\.0\.0\.1:\d+\//.exec((output += text));
        if (url) found(url[0]);
      });
      server.on('error', failed).on('exit', () => failed(new Error(`It stopped: ${output}`)));
    });
  }
  return { folder, project, serve };
}

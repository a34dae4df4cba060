import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { eventually } from './room-server';

const TEMP_PATHS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** A real nginx that keeps all its files in a temporary folder, so that any user can run it. */
export class Nginx {
  private readonly folder = mkdtempSync(join(tmpdir(), 'gridchomp-nginx-'));
  private child?: ChildProcess;
  private log = '';

  /** Starts nginx, or reloads it, with this inside its `http` block. */
  async load(http: string): Promise<void> {
    writeFileSync(
      join(this.folder, 'nginx.conf'),
      `daemon off; pid nginx.pid; error_log stderr notice; events {}
      http { access_log off; ${TEMP_PATHS.map((name) => `${name}_temp_path ${name};`).join(' ')}
      ${http} }`,
    );
    this.log = '';
    // After a reload, the old worker takes connections until it logs that it is exiting.
    const ready = this.child
      ? /gracefully shutting down|\[emerg]/
      : /start worker process|\[emerg]/;
    if (this.child) this.child.kill('SIGHUP');
    else await this.start();
    await eventually(() => ready.test(this.log));
    if (this.log.includes('[emerg]')) throw new Error(this.log);
  }

  async stop(): Promise<void> {
    if (this.child?.kill()) await once(this.child, 'exit');
    rmSync(this.folder, { recursive: true });
  }

  private async start(): Promise<void> {
    // Under root, nginx's workers run as another user, and keep large uploads in this folder.
    chmodSync(this.folder, 0o755);
    const child = spawn('nginx', ['-p', this.folder, '-c', 'nginx.conf', '-e', 'stderr'], {
      env: { PATH: `${process.env.PATH}${delimiter}/usr/sbin` },
    });
    child.stderr.on('data', (text) => (this.log += text));
    await once(child, 'spawn').catch(() => {
      throw new Error('nginx is missing. Install the package "nginx".');
    });
    this.child = child;
  }
}

import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export const CHECKOUT = resolve(__dirname, '../../..');
const SOURCES = ['src', 'styles', 'audio', 'index.html', 'build.mjs', 'tsconfig.json'];
const PACKAGING = ['package.json', 'package-lock.json', '.gitignore', 'LICENSE'];

/** Makes a temporary folder for this test file, and copies the sources to `project` inside it. */
export function useProjectCopy(env = process.env) {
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
    const server = spawn(program, [...args, '--port', '0'], { cwd: folder, env });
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

// `npm run` puts this checkout's path in the environment. A user's shell would not have it.
const env = { ...process.env, npm_config_local_prefix: undefined, npm_config_prefix: undefined };

/** With these flags, npm asks the registry only for what isn't in its cache. */
const QUICKLY = ['--no-audit', '--no-fund', '--prefer-offline'];

/** Runs a program as a user would, and gives what it printed. */
export const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/**
 * Copies the project, commits the copy to git and packs it, so that npm can install it either way.
 */
export function usePackage() {
  const { folder, project, serve } = useProjectCopy();
  const sources = { tarball: '', git: `git+${pathToFileURL(project)}` };
  // npm 12 takes a git URL only with this flag, which docs/command.md gives.
  const argsFor = (source: keyof typeof sources) =>
    source === 'git' ? ['--allow-git=all', sources.git] : [sources.tarball];
  beforeAll(() => {
    const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
    run(project, 'git', 'init');
    run(project, 'git', 'add', '.');
    run(project, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Copy');
    symlinkSync(join(CHECKOUT, 'node_modules'), join(project, 'node_modules'));
    const printed = run(project, 'npm', 'pack', '--pack-destination', folder);
    sources.tarball = join(folder, printed.trim().split('\n').at(-1)!);
    unlinkSync(join(project, 'node_modules'));
  });

  /** Makes an empty project outside the checkout, installs the package in it, and gives its path. */
  function installLocally(source: keyof typeof sources, ...flags: string[]) {
    const app = mkdtempSync(join(folder, 'app-'));
    writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
    run(app, 'npm', 'install', ...QUICKLY, ...flags, ...argsFor(source));
    return app;
  }

  /** Installs the package globally under a temporary prefix, and returns the command's path. */
  function installGlobally(source: keyof typeof sources) {
    const prefix = mkdtempSync(join(folder, 'global-'));
    run(folder, 'npm', 'install', ...QUICKLY, '-g', '--prefix', prefix, ...argsFor(source));
    return join(prefix, 'bin/gridchomp');
  }
  return { folder, serve, installLocally, installGlobally };
}

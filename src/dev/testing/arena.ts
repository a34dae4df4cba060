import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Result } from '../../cli/arena/results';
import { useCommand } from './command';

const PROGRESS = /Games played: \d+ of \d+\n/g;
const ONE_CORE = "require('node:os').availableParallelism = () => 1;";

/** Gives a test file its own copy of the command, with `files` beside it, and ways to run the arena. */
export function useArena(files: Record<string, string>) {
  const command = useCommand();
  const cwd = command.folder;
  beforeAll(() => {
    for (const [name, text] of Object.entries({ ...files, 'one-core.cjs': ONE_CORE })) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), text);
    }
  });

  /** The lines that count the games are taken out of `stderr`, and given as `progress`. */
  const node = (...args: string[]) => {
    const run = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
    return {
      ...run,
      stderr: run.stderr.replace(PROGRESS, ''),
      progress: run.stderr.match(PROGRESS),
    };
  };
  /** Splits `args` at spaces, and adds `more` as they are. */
  const arena = (args: string, ...more: string[]) =>
    node('cli.js', 'arena', ...args.split(' '), ...more);
  const onOneCore = (args: string) =>
    node('-r', './one-core.cjs', 'cli.js', 'arena', ...args.split(' '));
  const results = (args: string, ...more: string[]): Result[] => {
    const { status, stdout, stderr } = arena(`${args} --json`, ...more);
    if (status !== 0) throw new Error(`The arena ended with ${status}: ${stderr}`);
    return JSON.parse(stdout);
  };
  /** The last state of a replay that `gridchomp verify` accepts. */
  const verified = (replay: string) => {
    const { status, stdout, stderr } = command.gridchomp(`verify ${replay}`);
    if (status !== 0) throw new Error(stderr);
    return JSON.parse(stdout);
  };
  return { ...command, arena, onOneCore, results, verified };
}

export function each(flag: string, names: readonly string[]): string[] {
  return names.flatMap((name) => [flag, name]);
}

import { spawn, spawnSync } from 'node:child_process';
import { useBuild } from './build';

/**
 * Gives a test file its own copy of the command. It runs in `folder`, and splits `args` at spaces.
 */
export function useCommand() {
  const cwd = useBuild();
  const argv = (args: string) => ['cli.js', ...args.split(' ')];
  return {
    folder: cwd,
    gridchomp: (args: string, input = '') =>
      spawnSync(process.execPath, argv(args), { cwd, input, encoding: 'utf8' }),
    start: (args: string) => spawn(process.execPath, argv(args), { cwd }),
  };
}

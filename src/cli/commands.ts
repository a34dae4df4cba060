/** What the file of a subcommand exports. */
export interface Command {
  readonly HELP: string;
  /** Throws `Failure` when the input or the usage is at fault. */
  run(args: string[]): Promise<void>;
}

interface Row {
  readonly summary: string;
  readonly load: () => Promise<Command>;
}

/** Each is loaded only when asked for, so that none slows the start of another. */
export const COMMANDS: Readonly<Record<string, Row>> = {
  check: {
    summary: 'Read a level in any format, and point at its problems',
    load: () => import('./check'),
  },
  simulate: {
    summary: 'Play without a browser and print the state as JSON',
    load: () => import('./simulate'),
  },
  verify: {
    summary: 'Play a replay again and check its result',
    load: () => import('./verify'),
  },
  prove: {
    summary: 'Have the bot clear a level, and say how hard it is',
    load: () => import('./prove'),
  },
  generate: {
    summary: 'Print a new maze',
    load: () => import('./generate'),
  },
  serve: {
    summary: 'Serve the game with lobbies, accounts and leaderboards',
    load: () => import('./serve'),
  },
};

import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { COMMANDS } from './commands';
import { listen, MAX_PORT, USUAL_PORT } from './listen';
import { parseOptions, wholeNumber } from './options';
import { readSite, serveSite } from './site';

// The build puts this module in dist/cli/, beside dist/site/.
const SITE_FOLDER = fileURLToPath(new URL('../site', import.meta.url));

export const HELP = `Usage: gridchomp [--port N]
       gridchomp COMMAND [OPTIONS]

With no command, serves the game on this computer and prints its URL.

  --port N    The port; 0 takes any free one (default: ${USUAL_PORT}, or a free one if that is busy)

Commands, each with its own --help:

${Object.entries(COMMANDS)
  .map(([name, { summary }]) => `  ${name.padEnd(12)}${summary}`)
  .join('\n')}

Exit status: 0 fine, 1 the input is at fault, 2 wrong usage.`;

export async function run(args: string[]): Promise<void> {
  const { values } = parseOptions(args, { port: 'string' });
  const port = wholeNumber('--port', values.port, 0, MAX_PORT);
  const url = await listen(createServer(serveSite(readSite(SITE_FOLDER))), port);
  console.log(`Gridchomp is at ${url} (Ctrl+C stops it)`);
}

// The commands, their options and their help. Each command's code loads only when it runs.
import { Command, Option } from 'commander';
import { MAX_SEED } from '../engine/random';
import { suggestion } from '../formats/suggestion';
import { MIN_GENERATED_SIDE } from '../generator/generate';
import { CELL_ROLES } from '../import/roles';
import { MAX_SIDE } from '../maze/limits';
import { ANSWER_SECONDS, LOAD_SECONDS, MAX_GAMES, MEMORY_MB, USUAL_GAMES } from './arena/limits';
import { printError } from './io';
import { USUAL_PORT } from './listen';
import { RULE_IDS, wrongUsage } from './options';

const portOption = new Option(
  '--port <N>',
  `The port; 0 takes any free one (default: ${USUAL_PORT}, or a free one if that is busy)`,
);
const rulesOption = new Option(
  '--rules <ID>',
  `One of: ${RULE_IDS.join(', ')} (default: the file's own, or ${RULE_IDS[0]})`,
);
const legendOption = new Option(
  '--legend <LIST>',
  `What the map's values, lists and layers mean, for example 0=dot,1=wall,space=empty. Those left out are worked out, and the option may be repeated. Roles: ${CELL_ROLES.join(', ')}`,
).argParser((list, earlier?: string) => (earlier ? `${earlier},${list}` : list));
const ticksOption = new Option(
  '--ticks <N>',
  "Stop after ticks 0 to N-1 if the game isn't over (default: an hour's)",
);
const GAME_FILE =
  "A pack, or a level to play as every level; - is standard input (default: the rule set's levels)";

const addToList = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const program = new Command('gridchomp')
  .exitOverride()
  .configureOutput({
    outputError: (text) => printError(text.trimEnd().replace(/^error/, 'gridchomp')),
  })
  .helpOption('-h, --help', 'Print this help')
  .passThroughOptions()
  .usage('[--port N]\n       gridchomp COMMAND [options]')
  .description('With no command, serves the game on this computer and prints its URL.')
  .addHelpText('after', '\nExit status: 0 fine, 1 the input is at fault, 2 wrong usage.')
  .argument('[words...]')
  .addOption(portOption)
  .hook('preSubcommand', (root) => {
    if ('port' in root.opts()) throw wrongUsage('Give options after the command, not before it.');
  })
  .action(async ([name]: string[], flags, root: Command) => {
    if (name === undefined) return (await import('./play')).play(flags);
    const names = root.commands.map((command) => command.name());
    throw wrongUsage(`There is no command "${name}". ${suggestion(name, names)}`);
  });

program
  .command('check')
  .summary('Read a level in any format, or a pack, and point at its problems')
  .description("Draws each maze and points at its problems. Exits 1 if the file can't be played.")
  .argument(
    '<FILE>',
    'Text, source code, JSON, CSV, a .lay file or a Tiled map; - is standard input',
  )
  .option('--json', 'Print one JSON object instead')
  .action(async (file, flags) => (await import('./check')).check(file, flags));

program
  .command('simulate')
  .summary('Play without a browser and print the state as JSON')
  .description('Plays 60 ticks to the second, and prints the last state as one JSON line.')
  .argument('[FILE]', GAME_FILE)
  .addOption(rulesOption)
  .option('--revision <N>', 'An earlier revision of the rule set (default: the latest)')
  .option('--level <N>', 'The level number to start at (default: 1)')
  .option('--seed <N>', 'The seed of all that is random (default: 1)')
  .addOption(ticksOption)
  .option('--keys <LIST>', 'Presses as tick:direction, for example 0:left,90:up')
  .option('--bot', 'Let the bot play, in place of --keys')
  .option('--trace', 'Print a line after every tick')
  .option('--record <OUT>', 'Write the game as a replay, which "gridchomp verify" checks')
  .action(async (file, flags) => (await import('./simulate')).simulate(file, flags));

program
  .command('arena')
  .summary('Have bots and ghosts that you wrote compete, and print a table')
  .description(
    'Plays every bot against every set of ghosts, on the same seeds and on all cores, and prints a table of the results.',
  )
  .argument('[FILE]', GAME_FILE)
  .allowExcessArguments()
  .option(
    '--bot <MODULE>',
    "A bot's file, or builtin. It may be repeated (default: builtin)",
    addToList,
  )
  .option(
    '--ghosts <MODULE>',
    "A ghostTarget's file, or builtin. It may be repeated (default: builtin)",
    addToList,
  )
  .option('--games <N>', `The games of each pair, 1 to ${MAX_GAMES} (default: ${USUAL_GAMES})`)
  .addOption(rulesOption)
  .option('--seed <N>', "The first game's seed; each further game adds 1 (default: 1)")
  .addOption(ticksOption)
  .option('--record <DIR>', 'Write a replay of each game to this folder')
  .option('--json', 'Print a JSON array instead')
  .addHelpText(
    'after',
    `
A module's default export is its function:
  bot     export default (game) => 'left';
  ghosts  export default (game, index) => ({ x: 1, y: 1 });

Modules run with your rights, and can read, change and send your files. Name
only those that you trust. No code in a level, link or replay is ever run.

A module loses the game if it throws, returns nonsense or hangs. It has
${ANSWER_SECONDS} seconds of processor time for each answer, ${LOAD_SECONDS} to load, and ${MEMORY_MB} MB. A fault
is a result, so the exit status is still 0. What a module prints goes to
standard error.

Example:
  gridchomp arena --bot mine.mjs --bot builtin --ghosts ambush.mjs --games 20`,
  )
  .action(async (_file, flags, { args }: Command) =>
    (await import('./arena/arena')).arena(args, flags),
  );

program
  .command('verify')
  .summary('Play a replay again and check its result')
  .description(
    'Plays a recorded game again and prints its last state, as "simulate" does. Exits 1 if that differs from what the replay claims.',
  )
  .argument('<REPLAY>', 'A replay file, a link, or a file that holds a link; - is standard input')
  .action(async (source) => (await import('./verify')).verify(source));

program
  .command('prove')
  .summary('Have the bot clear a level, and say how hard it is')
  .description(
    'Has the bot clear each level once, without losing a life if it can, and says how hard it is. Exits 1 if it found no way.',
  )
  .argument('<FILE>', 'A level or a pack; - is standard input')
  .addOption(rulesOption)
  .option('--record <OUT>', `Write a lone level's proof as a replay, for "gridchomp verify"`)
  .option('--record-best <OUT>', 'Write the proof, or else the run that got farthest')
  .option('--json', 'Print one JSON object instead')
  .action(async (file, flags) => (await import('./prove')).prove(file, flags));

program
  .command('link')
  .summary('Print a link to a level or a pack')
  .description("Prints the #map=… or #pack=… to put after a site's address.")
  .argument('<FILE>', 'A level or a pack; - is standard input')
  .action(async (file, flags) => (await import('./share')).link(file, flags));

program
  .command('export')
  .summary('Write a level or a pack as one HTML file that plays it')
  .description(
    'Writes one HTML file that plays from a disk or from any host, and makes no request.',
  )
  .argument('<FILE>', 'A level or a pack; - is standard input')
  .requiredOption('--out <OUT>', 'The file to write, such as game.html; - is standard output')
  .action(async (file, flags) => (await import('./share')).exportPage(file, flags));

program
  .command('generate')
  .summary('Print a new maze')
  .description(
    'Prints a new map, with its walls mirrored left to right. The same options print the same map.',
  )
  .option('--seed <N>', `0 to ${MAX_SEED} (default: a random one)`)
  .option(
    '--size <WxH>',
    `Width and height, each ${MIN_GENERATED_SIDE} to ${MAX_SIDE} (default: 28x31)`,
  )
  .option('--twists', 'Add teleporters, arrows, mud, and a key with its gates')
  .action(async (flags) => (await import('./generate')).generate(flags));

program
  .command('serve')
  .description('Serve the game with lobbies, accounts and leaderboards')
  .addOption(portOption)
  .option('--host <H>', 'The address to listen on; 0.0.0.0 lets other computers in', '127.0.0.1')
  .option('--data <DIR>', 'The folder for the SQLite database (default: ~/.gridchomp)')
  .option('--letter <L>', "Start every room's code with this letter, for a proxy to route by")
  .option('--drain <N>', 'After SIGUSR2, the seconds that games get to finish (default: 300)')
  .addHelpText(
    'after',
    `
Environment:
  DATABASE_URL           A PostgreSQL database to use in place of SQLite
  GRIDCHOMP_ORIGINS      Other sites that may use this server, with commas between them
  GRIDCHOMP_TRUST_PROXY  1 behind a proxy that adds X-Forwarded-For`,
  )
  .action(async (flags) => (await import('./serve')).serve(flags));

// Every command that takes a FILE reads it in the same way.
for (const command of program.commands) {
  if (command.registeredArguments[0]?.name() !== 'FILE') continue;
  command
    .addOption(legendOption)
    .option(
      '--width <N>',
      'The length of a row, for a map that is one flat list or lists of cell numbers',
    )
    .option('--pick <N>', 'Which maze to read, in a file of several (default: 1)');
}

// Commander would take the last of a repeated option, and read "--record --bot" as a file's name.
for (const command of [program, ...program.commands]) {
  for (const option of command.options) {
    let times = 0;
    command.on(`option:${option.name()}`, (value?: string) => {
      if (value === '--help' || value === '-h') command.help();
      if (value?.startsWith('--')) throw wrongUsage(`${option.long} needs a value.`);
      // An option that may be repeated has a parser, which joins its values.
      if (++times > 1 && !option.parseArg) {
        throw wrongUsage(`${option.long} is given more than once.`);
      }
    });
  }
}

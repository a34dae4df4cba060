#!/usr/bin/env node
import { suggestion } from '../formats/suggestion';
import { type Command, COMMANDS } from './commands';
import { BAD_INPUT, codeOf, Failure, WRONG_USAGE } from './failure';
import { wrongUsage } from './options';

const args = process.argv.slice(2);
const name = args.length === 0 || args[0].startsWith('-') ? undefined : args.shift();
const isKnown = name !== undefined && Object.hasOwn(COMMANDS, name);

function loadCommand(): Promise<Command> {
  if (name === undefined) return import('./play');
  if (isKnown) return COMMANDS[name].load();
  throw wrongUsage(`There is no command "${name}". ${suggestion(name, Object.keys(COMMANDS))}`);
}

process.stdout.on('error', (error) => {
  // A reader such as `head` may leave early. The command still writes its files and sets its status.
  if (codeOf(error) === 'EPIPE') return;
  console.error(`gridchomp: Can't write the output: ${error.message}`);
  process.exit(BAD_INPUT);
});

try {
  const command = await loadCommand();
  if (args.includes('--help') || args.includes('-h')) console.log(command.HELP);
  else await command.run(args);
} catch (error) {
  console.error(`gridchomp: ${(error as Error).message}`);
  process.exitCode = error instanceof Failure ? error.status : BAD_INPUT;
  if (process.exitCode === WRONG_USAGE) {
    console.error(`See "gridchomp ${isKnown ? `${name} ` : ''}--help".`);
  }
}

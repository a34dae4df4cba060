#!/usr/bin/env node
import { CommanderError } from 'commander';
import { program } from './commands';
import { BAD_INPUT, codeOf, Failure, WRONG_USAGE } from './failure';
import { printError } from './io';

process.stdout.on('error', (error) => {
  // A reader such as `head` may leave early. The command still writes its files and sets its status.
  if (codeOf(error) === 'EPIPE') return;
  console.error(`gridchomp: Can't write the output: ${error.message}`);
  process.exit(BAD_INPUT);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has already printed the help or the mistake.
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else {
    printError(`gridchomp: ${(error as Error).message}`);
    process.exitCode = error instanceof Failure ? error.status : BAD_INPUT;
  }
  if (process.exitCode === WRONG_USAGE) {
    const command = program.commands.find((known) => known.name() === process.argv[2]);
    console.error(`See "gridchomp ${command ? `${command.name()} ` : ''}--help".`);
  }
}

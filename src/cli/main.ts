#!/usr/bin/env node
import { CommanderError } from 'commander';
import { exitStatus, flushOutput, isUnread, printError } from './output.js';
import { createProgram } from './program.js';

/** How long a config's own work, such as sending a log, may go on after the command has ended. */
const grace = 250;

// A reader that closes the pipe, such as `head`, is not an error. The command goes on, since its exit status matters.
process.stdout.on('error', (error) => {
  if (isUnread(error)) return;
  printError(`Cannot write to standard output: ${error.message}`);
  process.exit(exitStatus.couldNotRun);
});
// An error on standard error cannot be reported anywhere.
process.stderr.on('error', () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) printError(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? exitStatus.fine : exitStatus.couldNotRun;
}

await flushOutput();
// A config may hold a pool or a timer of its own, which must not keep the process alive.
setTimeout(() => process.exit(), grace).unref();

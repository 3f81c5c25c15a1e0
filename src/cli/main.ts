#!/usr/bin/env node
import { CommanderError } from 'commander';
import { exitStatus } from './exit-status.js';
import { printError } from './output.js';
import { createProgram } from './program.js';

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(process.exitCode);
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) printError(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? exitStatus.fine : exitStatus.couldNotRun;
}

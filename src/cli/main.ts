#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { exitStatus } from './exit-status.js';
import { printError } from './output.js';

/** A command's module is imported only when it runs, which keeps every other command's start short. */
function lazily(
  load: () => Promise<{ run(...args: never[]): Promise<number> }>,
): (...args: unknown[]) => Promise<void> {
  return async (...args) => {
    process.exitCode = await (await load()).run(...(args as never[]));
  };
}

const program = new Command('turnstate')
  .description('Run, serve, verify and replay conversations that are XState statecharts.')
  .showHelpAfterError('Add --help for the usage.')
  .exitOverride();

/** Declares a command with the flags that all share. */
function command(usage: string, description: string): Command {
  return program
    .command(usage)
    .description(description)
    .option('--db <file or URL>', "a SQLite file or a postgres:// URL (default: the config's, or turnstate.db)")
    .option('--config <file>', "a module whose default export is createEngine's options (default: the built-in flows)")
    .option('--json', 'print JSON');
}

inspectable(command('chat <flow>', 'hold a conversation in the terminal, or a message a line from standard input'))
  .option('--conversation <id>', 'the conversation to start or resume (default: a new one)')
  .option('--user <id>', 'who is talking', 'demo')
  .option('--locale <tag>', 'en, zh-TW or zh-CN')
  .action(lazily(() => import('./commands/chat.js')));

inspectable(command('serve', 'serve the HTTP API and the workbench'))
  .option('--port <number>', 'the port to listen on; 0 picks a free one', '3000')
  .option('--host <address>', 'the address to listen on; any but a loopback one needs TURNSTATE_TOKEN', '127.0.0.1')
  .option('--no-workbench', 'serve the API alone')
  .action(lazily(() => import('./commands/serve.js')));

command('progress', "list each learner's results in the tutor, by topic")
  .option('--user <id>', 'only this learner')
  .option('--topic <key>', 'only this topic, such as lists')
  .option('--csv', 'print CSV for a spreadsheet')
  .option('--out <file>', 'the file to write (default: standard output)')
  .action(lazily(() => import('./commands/progress.js')));

command('attempts', "export the tutor's graded answers as CSV for a spreadsheet")
  .option('--user <id>', 'only this learner')
  .option('--topic <key>', 'only this topic, such as lists')
  .option('--out <file>', 'the file to write (default: standard output)')
  .action(lazily(() => import('./commands/attempts.js')));

program
  .command('check-bank [file]')
  .description("run the solutions and outputs of a tutor's question bank (default: the built-in one)")
  .option('--encoding <name>', 'how a file that is not Unicode was saved, such as big5 or gbk')
  .option('--json', 'print JSON')
  .action(lazily(() => import('./commands/check-bank.js')));

program
  .command('eval <file>')
  .description("score the support flow's classifier on labelled messages, in CSV or JSON Lines")
  .option('--config <file>', "score the classifier of this config's support flow (default: the built-in flow's)")
  .option('--examples <file>', 'score the built-in classifier after it has learnt these examples')
  .option('--encoding <name>', 'how a file that is not Unicode was saved, such as big5 or gbk')
  .option('--concurrency <count>', 'how many messages to classify at a time', '4')
  .option('--json', 'print JSON')
  .action(lazily(() => import('./commands/eval.js')));

command(
  'verify [flows...]',
  "check flows' rules against every class of message, outcome and timer (default: all flows)",
)
  .option('--classes', 'list the classes that were tried')
  .option('--max-states <count>', 'stop, as incomplete, past this many states (default: 5000)')
  .option('--max-turns <count>', 'stop, as incomplete, past this many turns (default: 200000)')
  .option('--walk-turns <count>', 'the length of the random walk that cross-checks the key (default: 1000)')
  .option('--seed <number>', "the random walk's seed (default: 1)")
  .action(lazily(() => import('./commands/verify.js')));

command('chart <flow>', "write a flow's statechart as SVG, as Mermaid, or as XState JSON for Stately's editor")
  .option(
    '--format <name>',
    "svg, mermaid, xstate or layout (default: by --out's ending; xstate with --json; else svg)",
  )
  .option('--out <file>', 'the file to write (default: standard output)')
  .action(lazily(() => import('./commands/chart.js')));
command('failures', 'list effects that failed for good, and parked timers and outcomes').action(
  lazily(() => import('./commands/failures.js')),
);

command('retry [id]', 'make parked timers and outcomes due again, in one conversation or all').action(
  lazily(() => import('./commands/retry.js')),
);

command('erase', 'delete a user or a conversation from every table')
  .option('--user <id>', 'the user, with all their conversations')
  .option('--conversation <id>', 'one conversation')
  .action(lazily(() => import('./commands/erase.js')));

command('prune', 'drop the content of old turns; conversations go on')
  .requiredOption('--older-than <age>', 'such as 12h, 90d or 8w')
  .action(lazily(() => import('./commands/prune.js')));

/** Adds the flags that choose among stored conversations. */
function filtered(declared: Command): Command {
  return declared
    .option('--flow <id>', 'only conversations of this flow')
    .option('--user <id>', "only this user's")
    .option('--state <name>', 'only those that are now in this state, at any depth');
}

/** Adds the flags that `withInspector` reads. */
function inspectable(declared: Command): Command {
  return declared
    .option('--inspect', "print a local link to Stately's inspector, whose page then sees the conversations")
    .option('--redact', 'with --inspect: hide every text, number and id');
}

filtered(command('list', 'list stored conversations, the most recently started first'))
  .option('--limit <count>', 'at most this many', '50')
  .option('--cursor <next>', 'go on where an earlier list ended')
  .action(lazily(() => import('./commands/list.js')));

command('show <id>', 'explain a stored conversation turn by turn')
  .option('--at <turn>', 'print the snapshot after this turn instead')
  .option('--from <turn>', 'begin with this turn')
  .option('--to <turn>', 'end with this turn')
  .option('--full', 'do not shorten long values to fit the terminal')
  .action(lazily(() => import('./commands/show.js')));

inspectable(filtered(command('replay [id]', 'run stored conversations on the current flows, and say what differs')))
  .option('--limit <count>', 'only this many, the most recently started')
  .option('--allow <kinds>', 'differences that do not fail the check, such as wording,input,data')
  .action(lazily(() => import('./commands/replay.js')));

command('fork <id> [lines...]', 'go on from a turn in a copy that is never stored (default: lines from standard input)')
  .option('--at <turn>', 'the last turn to keep; 0 for none (default: the latest)')
  .option('--out <file>', 'write the fork as a scenario when it ends')
  .option('--full', 'do not shorten long values to fit the terminal')
  .action(lazily(() => import('./commands/fork.js')));

command('export <id>', 'write a stored conversation as a scenario file')
  .option('--from <turn>', 'begin with this turn, from the snapshot before it')
  .option('--to <turn>', 'end with this turn')
  .option('--out <file>', 'the file to write (default: standard output)')
  .action(lazily(() => import('./commands/export.js')));

command('test <files...>', 'run scenario files, or folders of them, with no model and no database').action(
  lazily(() => import('./commands/test.js')),
);

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(process.exitCode);
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) printError(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? exitStatus.fine : exitStatus.couldNotRun;
}

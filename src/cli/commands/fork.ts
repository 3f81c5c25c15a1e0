import { createInterface } from 'node:readline';
import { explainTurn } from '../../debug/explain/explain-turn.js';
import { continueFork, forkConversation } from '../../debug/fork/continue-fork.js';
import type { Fork } from '../../debug/fork/fork.js';
import { exportScenario } from '../../debug/scenario/export-scenario.js';
import { timerNames } from '../../debug/timer-name.js';
import { type Archive, openArchive } from '../../engine/archive.js';
import type { StoredTurn } from '../../engine/stored-turn.js';
import { TurnstateError } from '../../runtime/errors.js';
import { type CommonFlags, wholeNumber, withFlows } from '../config.js';
import { describeTurn } from '../describe/turn.js';
import { forkHelp, readForkLine } from '../fork-line.js';
import { exitStatus, outputClosed, print, printError, printJson, printNote, writeOutput } from '../output.js';

interface Flags extends CommonFlags {
  at?: string;
  out?: string;
  full?: boolean;
}

export async function run(conversationId: string, lines: string[], flags: Flags): Promise<number> {
  const at = wholeNumber('--at', flags.at, 0);
  return withFlows(flags, async (options) => {
    const archive = await openArchive(options);
    try {
      const fork = await forkConversation(archive, conversationId, { at });
      const session = new ForkSession(archive, fork, flags);
      const status = await takeLines(session, lines);
      if (flags.out !== undefined) await writeOutput(flags.out, await exportScenario(archive, session.fork));
      return status;
    } finally {
      await archive.close();
    }
  });
}

/** In a terminal, a mistake is reported and the session goes on. A script stops, since its later lines depend on it. */
async function takeLines(session: ForkSession, given: string[]): Promise<number> {
  const interactive = !given.length && process.stdin.isTTY;
  printNote(`A fork after turn ${session.fork.at}. Nothing is stored, and no effect runs.`);
  if (interactive) {
    await session.showLast();
    printNote('Type a message, or :help.');
  }
  for await (const line of given.length ? given : typedLines(interactive)) {
    try {
      if ((await session.take(line)) === 'quit') break;
    } catch (error) {
      printError(error);
      if (interactive) continue;
      const isFinding = error instanceof TurnstateError && ['rule_violated', 'flow_failed'].includes(error.code);
      return isFinding ? exitStatus.foundSomething : exitStatus.couldNotRun;
    }
  }
  return exitStatus.fine;
}

async function* typedLines(interactive: boolean): AsyncGenerator<string> {
  const signal = outputClosed();
  const input = createInterface({
    input: process.stdin,
    output: interactive ? process.stderr : undefined,
    prompt: 'fork> ',
    signal,
  });
  let open = true;
  input.on('close', () => {
    open = false;
  });
  try {
    input.prompt();
    for await (const line of input) {
      if (signal.aborted) break;
      yield line;
      if (open) input.prompt();
    }
  } finally {
    input.close();
  }
}

/** A fork with its earlier versions, for `:undo`. */
class ForkSession {
  fork: Fork;
  readonly #archive: Archive;
  readonly #flags: Flags;
  readonly #earlier: Fork[] = [];

  constructor(archive: Archive, fork: Fork, flags: Flags) {
    this.fork = fork;
    this.#archive = archive;
    this.#flags = flags;
  }

  async take(line: string): Promise<'quit' | undefined> {
    const move = readForkLine(line, await this.#turn(-1));
    if (move === 'quit') return move;
    if (move === 'help') return void printNote(forkHelp);
    if (move === 'undo') {
      const earlier = this.#earlier.pop();
      if (!earlier) throw new Error('There is nothing to undo.');
      this.fork = earlier;
      return void printNote(`Back after turn ${earlier.at + earlier.turns.length}.`);
    }
    const next = await continueFork(this.#archive, this.fork, move);
    this.#earlier.push(this.fork);
    this.fork = next;
    await this.showLast();
    return undefined;
  }

  async showLast(): Promise<void> {
    const turn = await this.#turn(-1);
    if (!turn) return;
    const explained = { ...turn, explanation: explainTurn(turn, await this.#turn(-2)) };
    if (this.#flags.json) return printJson(explained);
    print(`\n${describeTurn(explained, this.#flags)}\n`);
    const { effects, timers } = turn.snapshot;
    const waiting = [
      ...effects.map(({ name }) => `:outcome ${name}`),
      ...timerNames(timers).map((name) => `:timer ${name}`),
    ];
    if (waiting.length) printNote(`Waiting for: ${waiting.join(', ')}`);
  }

  /** Counted from the end, through the fork's own turns and on into the stored ones. */
  async #turn(place: number): Promise<StoredTurn | undefined> {
    const { conversationId, at, turns } = this.fork;
    const seq = at + turns.length + place + 1;
    if (seq > at || seq < 1) return turns.at(place);
    return (await this.#archive.turns(conversationId, { after: seq - 1, before: seq + 1 }))[0];
  }
}

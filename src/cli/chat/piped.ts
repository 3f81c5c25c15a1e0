import { createInterface } from 'node:readline';
import type { Reply } from '../../../machines/protocol.js';
import { TurnstateError } from '../../runtime/errors.js';
import { exitStatus, outputClosed, print, printable, printError, printJson } from '../output.js';
import type { Chat } from './chat.js';

/** Takes a message a line. A refused message is reported and the rest still go through, with exit status 2 at the end. */
export async function chatFromPipe(chat: Chat, { json }: { json?: boolean }): Promise<number> {
  let status: number = exitStatus.fine;
  const show = (turn: { replies: Reply[] }): void => {
    if (json) printJson({ conversationId: chat.options.conversationId, ...turn });
    else for (const { text } of turn.replies) print(printable(text));
  };

  const signal = outputClosed();
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY, signal })) {
    // Lines that were read ahead still come after the interface has closed.
    if (signal.aborted) break;
    try {
      const { missed, turn } = await chat.send(line.replace(/^\ufeff/, ''), chat.promptId);
      for (const shown of [...missed, turn]) show(shown);
    } catch (error) {
      if (!(error instanceof TurnstateError)) throw error;
      if (json) printJson({ error: { code: error.code, message: error.message } });
      printError(error);
      status = exitStatus.couldNotRun;
    }
  }
  return status;
}

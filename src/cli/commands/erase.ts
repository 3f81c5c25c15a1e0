import type { EraseTarget } from '../../engine/retention.js';
import type { CommonFlags } from '../config.js';
import { withIdleEngine } from '../open.js';
import { exitStatus, print, printJson } from '../output.js';

interface EraseFlags extends CommonFlags {
  user?: string;
  conversation?: string;
}

export async function run(flags: EraseFlags): Promise<number> {
  const target = targetOf(flags);
  const result = await withIdleEngine(flags, (engine) => engine.erase(target));
  if (flags.json) printJson(result);
  else
    print(
      result.conversations
        ? `Conversations erased: ${result.conversations}.`
        : 'No conversation matched. Check the id and --db.',
    );
  return exitStatus.fine;
}

function targetOf({ user, conversation }: EraseFlags): EraseTarget {
  if (user !== undefined && conversation === undefined) return { userId: user };
  if (conversation !== undefined && user === undefined) return { conversationId: conversation };
  throw new Error('Say what to erase with either --user ID or --conversation ID.');
}

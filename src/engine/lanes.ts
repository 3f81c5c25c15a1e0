import type { ConversationKey } from '../../db/engine/tables.js';
import { TurnstateError } from '../runtime/errors.js';
import type { Limits } from './options.js';

/** A conversation as this process last saw it. `key` is undefined if it did not exist. */
export interface ObservedState {
  key: ConversationKey | undefined;
  promptId: string | null;
}

/** A turn that is waiting or running in its conversation's lane. */
export interface QueuedTurn {
  /** The conversation when the turn was queued or, if it was not loaded yet, when it was first loaded. */
  onArrival: ObservedState | undefined;
  /** The first row key seen since then. If the key later differs, the conversation has been erased. */
  key: ConversationKey | undefined;
  observe(observed: ObservedState): void;
}

interface Lane {
  turns: Set<QueuedTurn>;
  lastInLine: Promise<unknown> | undefined;
  latest: ObservedState | undefined;
}

/** A lane is one conversation's queue: its turns run one at a time, in order. An idle conversation has no lane. */
export class Lanes {
  readonly #lanes = new Map<string, Lane>();
  readonly #limits: Limits;
  #queued = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Throws `busy` if a caller's turn may not queue. Timers and outcomes are bounded by their workers instead. */
  admit(conversationId: string): void {
    const { queued, queuedPerConversation } = this.#limits;
    if (this.#queued >= queued) {
      throw new TurnstateError('busy', `The engine has ${queued} turns under way (limits.queued). Try again shortly.`);
    }
    if ((this.#lanes.get(conversationId)?.turns.size ?? 0) >= queuedPerConversation) {
      throw new TurnstateError(
        'busy',
        `This conversation has ${queuedPerConversation} turns under way (limits.queuedPerConversation). Try again shortly.`,
      );
    }
  }

  run<T>(conversationId: string, work: (queuedTurn: QueuedTurn) => Promise<T>): Promise<T> {
    const lane = this.#lanes.get(conversationId) ?? { turns: new Set(), lastInLine: undefined, latest: undefined };
    const queuedTurn: QueuedTurn = {
      onArrival: lane.latest,
      key: lane.latest?.key,
      observe(observed) {
        if (lane.latest?.key === undefined) {
          for (const waiting of lane.turns) {
            waiting.onArrival ??= observed;
            waiting.key ??= observed.key;
          }
        }
        lane.latest = observed;
      },
    };
    const start = async (): Promise<T> => {
      try {
        return await work(queuedTurn);
      } finally {
        this.#queued--;
        lane.turns.delete(queuedTurn);
        if (!lane.turns.size) {
          this.#lanes.delete(conversationId);
          // V8 can keep a deleted Map entry reachable, which would keep the lane's last turn in memory.
          lane.lastInLine = undefined;
        }
      }
    };
    this.#queued++;
    this.#lanes.set(conversationId, lane);
    lane.turns.add(queuedTurn);
    const result = lane.lastInLine ? lane.lastInLine.then(start, start) : start();
    lane.lastInLine = result;
    return result;
  }
}

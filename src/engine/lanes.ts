import type { ConversationKey } from '../../db/engine/tables.js';
import { TurnstateError } from '../runtime/errors.js';
import type { Limits } from './options.js';

/** A conversation as this process last saw it. `key` is undefined if it did not exist. */
export interface ObservedState {
  key: ConversationKey | undefined;
  promptId: string | null;
}

/** A turn's place in its conversation's lane. */
export interface QueuedTurn {
  /** The conversation when the turn arrived, before any wait; if nothing was known then, as it was first seen after. */
  onArrival: ObservedState | undefined;
  /** The first row that the conversation was seen to have since then. An earlier turn of the lane may have made it. */
  key: ConversationKey | undefined;
  observe(observed: ObservedState): void;
}

interface Lane {
  turns: Set<QueuedTurn>;
  lastInLine: Promise<unknown> | undefined;
  latest: ObservedState | undefined;
}

/** Runs the turns of each conversation one at a time, in order of arrival. An idle conversation has no lane. */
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
          // The map's discarded tables still point at the lane, and would keep its last turn in memory.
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

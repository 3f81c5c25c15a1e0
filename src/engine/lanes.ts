import type { ConversationKey } from '../../db/engine/tables.js';
import { TurnstateError } from '../runtime/errors.js';
import type { Limits } from './options.js';

/** A conversation as this process last saw it. `key` is undefined if it did not exist. */
export interface Sighting {
  key: ConversationKey | undefined;
  promptId: string | null;
}

/** A turn's place in its conversation's lane. */
export interface Ticket {
  /** The conversation when the turn arrived, before any wait; if nothing was known then, as it was first seen after. */
  onArrival: Sighting | undefined;
  /** The first row that the conversation was seen to have since then. An earlier turn of the lane may have made it. */
  key: ConversationKey | undefined;
  saw(sighting: Sighting): void;
}

interface Lane {
  tickets: Set<Ticket>;
  lastInLine: Promise<unknown> | undefined;
  latest: Sighting | undefined;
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
    if ((this.#lanes.get(conversationId)?.tickets.size ?? 0) >= queuedPerConversation) {
      throw new TurnstateError(
        'busy',
        `This conversation has ${queuedPerConversation} turns under way (limits.queuedPerConversation). Try again shortly.`,
      );
    }
  }

  run<T>(conversationId: string, work: (ticket: Ticket) => Promise<T>): Promise<T> {
    const lane = this.#lanes.get(conversationId) ?? { tickets: new Set(), lastInLine: undefined, latest: undefined };
    const ticket: Ticket = {
      onArrival: lane.latest,
      key: lane.latest?.key,
      saw(sighting) {
        if (lane.latest?.key === undefined) {
          for (const waiting of lane.tickets) {
            waiting.onArrival ??= sighting;
            waiting.key ??= sighting.key;
          }
        }
        lane.latest = sighting;
      },
    };
    const start = async (): Promise<T> => {
      try {
        return await work(ticket);
      } finally {
        this.#queued--;
        lane.tickets.delete(ticket);
        if (!lane.tickets.size) {
          this.#lanes.delete(conversationId);
          // The map's discarded tables still point at the lane, and would keep its last turn in memory.
          lane.lastInLine = undefined;
        }
      }
    };
    this.#queued++;
    this.#lanes.set(conversationId, lane);
    lane.tickets.add(ticket);
    const result = lane.lastInLine ? lane.lastInLine.then(start, start) : start();
    lane.lastInLine = result;
    return result;
  }
}

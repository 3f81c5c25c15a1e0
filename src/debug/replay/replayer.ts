import type { Conversation } from '../../engine/archive.js';
import type { StoredTurn } from '../../engine/stored-turn.js';
import type { Flow } from '../../runtime/flow.js';
import { loadSnapshot } from '../../runtime/load-snapshot.js';
import type { Snapshot } from '../../runtime/snapshot.js';
import type { TurnStart } from '../../runtime/step.js';
import { eventForVersion } from './across-versions.js';
import { type ReplayedTurn, replayTurn } from './replay-turn.js';

/**
 * Takes a conversation's stored turns in order, and runs each from where the replay of the one before ended, so that
 * a small difference has its later consequences. It keeps only the latest turn.
 */
export class Replayer {
  readonly #flow: Flow;
  readonly #conversation: Conversation;
  #stored: StoredTurn | undefined;
  #replayed: Snapshot | undefined;

  constructor(flow: Flow, conversation: Conversation) {
    this.#flow = flow;
    this.#conversation = conversation;
  }

  /** Returns undefined for a turn that has nothing to start from. The next one starts from its stored snapshot. */
  take(turn: StoredTurn, inspect?: TurnStart['inspect']): (ReplayedTurn & { start: TurnStart }) | undefined {
    const storedBefore = this.#stored?.seq === turn.seq - 1 ? this.#stored.snapshot : undefined;
    const snapshot = storedBefore && this.#startFor(turn, storedBefore);
    this.#stored = turn;
    this.#replayed = undefined;
    if (!snapshot && turn.seq > 1) return undefined;

    const { conversationId, userId } = this.#conversation;
    const { seq, at: now, seed } = turn;
    const event = eventForVersion(turn.event, storedBefore, snapshot);
    const start: TurnStart = { conversationId, userId, seq, now, seed, snapshot, event, inspect };
    const { step, differences } = replayTurn(this.#flow, start, turn, storedBefore);
    this.#replayed = step?.snapshot;
    return { start, step, differences };
  }

  #startFor(turn: StoredTurn, storedBefore: Snapshot): Snapshot | undefined {
    // The first turn after an upgrade started from a migrated snapshot, and so must its replay.
    if (this.#replayed && storedBefore.version === turn.snapshot.version) return this.#replayed;
    try {
      return loadSnapshot(this.#flow, storedBefore);
    } catch {
      return undefined;
    }
  }
}

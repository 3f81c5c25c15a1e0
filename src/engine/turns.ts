import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadForTurn } from '../../db/engine/read-conversations.js';
import type { ConversationKey } from '../../db/engine/tables.js';
import { type Outcome, readLocale } from '../../machines/protocol.js';
import { TurnstateError } from '../runtime/errors.js';
import { loadSnapshot } from '../runtime/load-snapshot.js';
import { nextTimer, type Snapshot, timerKey } from '../runtime/snapshot.js';
import type { TurnEvent } from '../runtime/trace.js';
import { Lanes, type Ticket } from './lanes.js';
import { type DispatchRequest, readEvent, type SendRequest } from './requests.js';
import { flowNamed, type Setting } from './setting.js';
import { decodeSnapshot } from './stored-turn.js';
import { type Committed, type Position, type RequestStamp, type TurnHooks, takeTurn } from './take-turn.js';

/** How often a turn starts over after losing to another process, before it answers `busy`. */
const mostRounds = 30;

/** A request's turn: just committed, or stored by an earlier delivery. */
export interface Receipt {
  key: ConversationKey;
  seq: number;
  committed: Committed | undefined;
}

interface Loaded {
  key: ConversationKey;
  flow: string;
  userId: string;
  seq: number;
  snapshot: Snapshot;
  timerFailing: boolean;
  /** The stored turn of the request, if there is one. */
  earlier: { seq: number; fingerprint: string | null } | undefined;
}

const again = Symbol('again');

/** Brings messages, events, timers and outcomes to their turn: in order, once, and against the latest version. */
export class Turns {
  readonly #setting: Setting;
  readonly #hooks: TurnHooks;
  readonly #lanes: Lanes;

  constructor(setting: Setting, hooks: TurnHooks) {
    this.#setting = setting;
    this.#hooks = hooks;
    this.#lanes = new Lanes(setting.limits);
  }

  message(message: SendRequest, requestId: string): Promise<Receipt> {
    const { conversationId, userId, text, locale, replyTo } = message;
    const flow = flowNamed(this.#setting.flows, message.flow);
    return this.#request(conversationId, stamp(requestId, text), (loaded, ticket) => {
      if (loaded && loaded.userId !== userId) throw notFound();
      if (loaded && loaded.flow !== flow.id) {
        throw new TurnstateError(
          'conversation_not_found',
          `This conversation belongs to the flow "${loaded.flow}". Use another id for "${flow.id}".`,
        );
      }
      const answers = replyTo === undefined ? ticket.onArrival?.promptId : replyTo;
      return {
        start: () =>
          loaded
            ? this.#position(conversationId, loaded)
            : { key: undefined, conversationId, userId, flow, seq: 0, snapshot: undefined },
        event: ({ snapshot }) => ({
          type: 'message',
          text,
          stale: answers !== (snapshot?.promptId ?? null),
          locale: locale ? readLocale(locale) : (snapshot?.locale ?? 'en'),
        }),
      };
    });
  }

  dispatch({ conversationId, event }: DispatchRequest, requestId: string): Promise<Receipt> {
    return this.#request(conversationId, stamp(requestId, event), (loaded) => {
      if (!loaded) throw notFound();
      return {
        start: () => this.#position(conversationId, loaded),
        event: ({ flow }) => ({ type: 'dispatch', event: readEvent(flow, event) }),
      };
    });
  }

  /** Fires the conversation's next timer if it is due. If not, resolves to when it will be; null if there is none. */
  timer(conversationId: string): Promise<'fired' | number | null> {
    return this.#inLane<'fired' | number | null>(conversationId, null, async (loaded, ticket) => {
      if (!loaded) return null;
      const position = this.#position(conversationId, loaded);
      const event = dueTimer(position, this.#setting.clock.now());
      if (!event) return nextTimer(position.snapshot?.timers ?? [])?.dueAt ?? null;
      return (await this.#take(ticket, position, event)) ? 'fired' : again;
    });
  }

  /** Applies an effect's outcome unless another worker has, or the conversation is gone. Resolves to whether it did. */
  outcome(conversationId: string, key: ConversationKey, effectId: string, outcome: Outcome): Promise<boolean> {
    return this.#inLane(conversationId, null, async (loaded, ticket) => {
      if (loaded?.key !== key) return false;
      const position = this.#position(conversationId, loaded);
      const effect = position.snapshot?.effects.find(({ id }) => id === effectId);
      if (!effect) return false;
      return (await this.#take(ticket, position, { type: 'outcome', effectId, name: effect.name, outcome }))
        ? true
        : again;
    });
  }

  #request(
    conversationId: string,
    request: RequestStamp,
    admit: (loaded: Loaded | undefined, ticket: Ticket) => { start(): Position; event(position: Position): TurnEvent },
  ): Promise<Receipt> {
    this.#lanes.admit(conversationId);
    const arrivedAt = this.#setting.clock.now();
    return this.#inLane(conversationId, request.id, async (loaded, ticket) => {
      const keyOnArrival = ticket.onArrival?.key;
      if (keyOnArrival !== undefined && keyOnArrival !== loaded?.key) throw notFound();
      const plan = admit(loaded, ticket);
      if (loaded?.earlier) {
        if (loaded.earlier.fingerprint === request.fingerprint)
          return { key: loaded.key, seq: loaded.earlier.seq, committed: undefined };
        throw new TurnstateError(
          'request_id_reused',
          'This requestId was used for another message. Give each message its own.',
        );
      }
      let position: Position | undefined = plan.start();
      if (!loaded?.timerFailing) position = await this.#fireOverdue(ticket, position, arrivedAt);
      const committed = position && (await this.#take(ticket, position, plan.event(position), request));
      return committed ? { key: committed.key, seq: committed.seq, committed } : again;
    });
  }

  /** A timer that was due before a message arrived goes first, even if no worker has come round to it. */
  async #fireOverdue(ticket: Ticket, from: Position, arrivedAt: number): Promise<Position | undefined> {
    let position: Position | undefined = from;
    for (let fired = 0; position && fired < mostRounds; fired++) {
      const event = dueTimer(position, arrivedAt);
      if (!event) break;
      try {
        position = await this.#take(ticket, position, event);
      } catch (error) {
        // A timer that cannot be applied is the worker's to retry and park. It must not shut the user out.
        if (error instanceof TurnstateError) break;
        throw error;
      }
    }
    return position;
  }

  #inLane<T>(
    conversationId: string,
    requestId: string | null,
    attempt: (loaded: Loaded | undefined, ticket: Ticket) => Promise<T | typeof again>,
  ): Promise<T> {
    return this.#lanes.run(conversationId, async (ticket) => {
      for (let round = 0; round < mostRounds; round++) {
        if (round > 1) await sleep(Math.random() * 3 * round);
        const loaded = await this.#load(conversationId, requestId);
        ticket.saw({ key: loaded?.key, promptId: loaded?.snapshot.promptId ?? null });
        const result = await attempt(loaded, ticket);
        if (result !== again) return result;
      }
      throw new TurnstateError(
        'busy',
        `Other processes changed this conversation ${mostRounds} times in a row. Try again shortly.`,
      );
    });
  }

  async #load(id: string, requestId: string | null): Promise<Loaded | undefined> {
    const [row] = (await loadForTurn(this.#setting.store.db, { id, requestId })).rows;
    return (
      row && {
        key: row.key,
        flow: row.flow,
        userId: row.user_id,
        seq: row.seq,
        snapshot: decodeSnapshot(row.snapshot),
        timerFailing: row.wake_error !== null,
        earlier: row.request_seq === null ? undefined : { seq: row.request_seq, fingerprint: row.fingerprint },
      }
    );
  }

  #position(conversationId: string, { key, userId, seq, ...loaded }: Loaded): Position {
    const flow = flowNamed(this.#setting.flows, loaded.flow);
    return { key, conversationId, userId, flow, seq, snapshot: loadSnapshot(flow, loaded.snapshot) };
  }

  async #take(
    ticket: Ticket,
    position: Position,
    event: TurnEvent,
    request?: RequestStamp,
  ): Promise<Committed | undefined> {
    const committed = await takeTurn(this.#setting, this.#hooks, position, event, request);
    if (committed) ticket.saw({ key: committed.key, promptId: committed.turn.promptId });
    return committed;
  }
}

function dueTimer({ snapshot }: Position, now: number): TurnEvent | undefined {
  const timer = nextTimer(snapshot?.timers ?? []);
  return timer && timer.dueAt <= now ? { type: 'timer', key: timerKey(timer) } : undefined;
}

function stamp(id: string, content: unknown): RequestStamp {
  return { id, fingerprint: hash('sha256', JSON.stringify(content), 'base64url').slice(0, 16) };
}

/** The same words for a conversation that is missing and for another user's, so that ids cannot be probed. */
function notFound(): TurnstateError {
  return new TurnstateError('conversation_not_found', 'There is no such conversation for this user.');
}

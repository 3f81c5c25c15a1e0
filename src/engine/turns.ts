import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ConversationKey } from '../../db/engine/tables.js';
import type { Outcome } from '../../machines/protocol.js';
import { TurnstateError } from '../runtime/errors.js';
import type { Flow } from '../runtime/flow.js';
import { messageEvent, readMessageContent } from '../runtime/message.js';
import { nextTimer, timerKey } from '../runtime/snapshot.js';
import type { TurnEvent } from '../runtime/trace.js';
import { Lanes, type Ticket } from './lanes.js';
import { type Loaded, load, positionOf } from './loaded.js';
import { type DispatchRequest, readEvent, type SendRequest } from './requests.js';
import { flowNamed, type Setting } from './setting.js';
import { type Committed, type Position, type RequestStamp, type TurnHooks, takeTurn } from './take-turn.js';

/** How often a turn starts over after losing to another process, before it answers `busy`. */
const mostRounds = 30;
/** Bounds a machine whose timers are due again as soon as they have fired. */
const mostOverdueTimers = 20;

/** A request's turn: just committed, or stored by an earlier delivery. */
export interface Receipt {
  key: ConversationKey;
  seq: number;
  committed: Committed | undefined;
}

/** One try at a turn, against the conversation as just loaded. */
type Round<T> = (loaded: Loaded | undefined, ticket: Ticket) => Promise<T | typeof lost>;
const lost = Symbol('another turn came first');

/** Brings messages, events, timers and outcomes to their turn: in order, once, and against the latest version. */
export class Turns {
  readonly #setting: Setting;
  readonly #hooks: TurnHooks;
  readonly #lanes: Lanes;
  /** Interrupts race the other turns as another process would, and the version check settles it. */
  readonly #fastLanes: Lanes;

  constructor(setting: Setting, hooks: TurnHooks) {
    this.#setting = setting;
    this.#hooks = hooks;
    this.#lanes = new Lanes(setting.limits);
    this.#fastLanes = new Lanes(setting.limits);
  }

  message(message: SendRequest, requestId: string): Promise<Receipt> {
    const { flows, clock } = this.#setting;
    const { conversationId, userId, replyTo } = message;
    const flow = flowNamed(flows, message.flow);
    const content = readMessageContent(message);
    const { text, data } = content;
    // Without data, this is the fingerprint that version 0.1.0 stored.
    const request = stamp(requestId, JSON.stringify(data === undefined ? text : [text, data], inKeyOrder));
    const arrivedAt = clock.now();
    this.#lanes.admit(conversationId);

    return this.#inLane(this.#lanes, conversationId, requestId, async (loaded, ticket) => {
      if (wasErased(loaded, ticket) || (loaded && loaded.userId !== userId)) throw notFound();
      if (loaded && loaded.flow !== flow.id) throw inOtherFlow(loaded.flow, flow.id);
      if (loaded?.earlier) return repeatOf(loaded.key, loaded.earlier, request);

      const position = loaded
        ? await this.#catchUp(loaded, ticket, arrivedAt)
        : { key: undefined, conversationId, userId, flow, seq: 0, snapshot: undefined };
      if (!position) return lost;
      const answers = replyTo === undefined ? ticket.onArrival?.promptId : replyTo;
      const event = messageEvent(content, answers !== (position.snapshot?.promptId ?? null), position.snapshot);
      return receiptOf(await this.#take(ticket, position, event, request));
    });
  }

  async dispatch({ conversationId, event }: DispatchRequest, requestId: string): Promise<Receipt> {
    const { flows, clock } = this.#setting;
    const request = stamp(requestId, JSON.stringify(event, inKeyOrder));
    const arrivedAt = clock.now();
    const isInterruptOf = ({ interrupts }: Flow): boolean => interrupts?.includes(event.type) ?? false;
    const round: Round<Receipt> = async (loaded, ticket) => {
      if (!loaded || wasErased(loaded, ticket)) throw notFound();
      if (loaded.earlier) return repeatOf(loaded.key, loaded.earlier, request);
      const checked: TurnEvent = { type: 'dispatch', event: readEvent(flowNamed(flows, loaded.flow), event) };
      const position = await this.#catchUp(loaded, ticket, arrivedAt);
      return receiptOf(position && (await this.#take(ticket, position, checked, request)));
    };

    if (flows.some(isInterruptOf)) {
      this.#fastLanes.admit(conversationId);
      // Only loading tells the conversation's flow, in which an event of this name may be an ordinary one.
      const receipt = await this.#inLane<Receipt | null>(
        this.#fastLanes,
        conversationId,
        requestId,
        async (loaded, ticket) =>
          loaded && !isInterruptOf(flowNamed(flows, loaded.flow)) ? null : round(loaded, ticket),
      );
      if (receipt) return receipt;
    }
    this.#lanes.admit(conversationId);
    return this.#inLane(this.#lanes, conversationId, requestId, round);
  }

  /** Fires the conversation's next timer if it is due. If not, resolves to when it will be; null if there is none. */
  timer(conversationId: string): Promise<'fired' | number | null> {
    return this.#inLane<'fired' | number | null>(this.#lanes, conversationId, null, async (loaded, ticket) => {
      if (!loaded) return null;
      const position = positionOf(loaded, this.#setting.flows);
      const event = dueTimer(position, this.#setting.clock.now());
      if (!event) return nextTimer(position.snapshot?.timers ?? [])?.dueAt ?? null;
      return (await this.#take(ticket, position, event)) ? 'fired' : lost;
    });
  }

  /** Applies an effect's outcome unless another worker has, or the conversation is gone. Resolves to whether it did. */
  outcome(conversationId: string, key: ConversationKey, effectId: string, outcome: Outcome): Promise<boolean> {
    return this.#inLane(this.#lanes, conversationId, null, async (loaded, ticket) => {
      if (loaded?.key !== key) return false;
      const position = positionOf(loaded, this.#setting.flows);
      const effect = position.snapshot?.effects.find(({ id }) => id === effectId);
      if (!effect) return false;
      return (await this.#take(ticket, position, { type: 'outcome', effectId, name: effect.name, outcome }))
        ? true
        : lost;
    });
  }

  /** Timers that were due before a request arrived go first, even if no worker has come round to them. */
  async #catchUp(loaded: Loaded, ticket: Ticket, arrivedAt: number): Promise<Position | undefined> {
    let position: Position | undefined = positionOf(loaded, this.#setting.flows);
    for (let fired = 0; position && !loaded.timerFailing && fired < mostOverdueTimers; fired++) {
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

  #inLane<T>(lanes: Lanes, conversationId: string, requestId: string | null, round: Round<T>): Promise<T> {
    return lanes.run(conversationId, async (ticket) => {
      for (let losses = 0; losses < mostRounds; losses++) {
        if (losses > 1) await sleep(Math.random() * 3 * losses);
        const loaded = await load(this.#setting.store.db, conversationId, requestId);
        ticket.saw({ key: loaded?.key, promptId: loaded?.snapshot.promptId ?? null });
        const result = await round(loaded, ticket);
        if (result !== lost) return result;
      }
      throw new TurnstateError(
        'busy',
        `Other processes changed this conversation ${mostRounds} times in a row. Try again shortly.`,
      );
    });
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

function stamp(id: string, json: string): RequestStamp {
  return { id, fingerprint: hash('sha256', json, 'base64url').slice(0, 16) };
}

/** Not every client sends the same object with its keys in the same order twice. */
function inKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function receiptOf(committed: Committed | undefined): Receipt | typeof lost {
  return committed ? { key: committed.key, seq: committed.seq, committed } : lost;
}

function repeatOf(key: ConversationKey, earlier: NonNullable<Loaded['earlier']>, request: RequestStamp): Receipt {
  if (earlier.fingerprint === request.fingerprint) return { key, seq: earlier.seq, committed: undefined };
  throw new TurnstateError(
    'request_id_reused',
    'This requestId was used for another message. Give each message its own.',
  );
}

/** A request that arrived before an erasure must not start the conversation anew. */
function wasErased(loaded: Loaded | undefined, { key }: Ticket): boolean {
  return key !== undefined && key !== loaded?.key;
}

/** The same words for a conversation that is missing and for another user's. */
function notFound(): TurnstateError {
  return new TurnstateError('conversation_not_found', 'There is no such conversation for this user.');
}

function inOtherFlow(stored: string, asked: string): TurnstateError {
  return new TurnstateError(
    'conversation_not_found',
    `This conversation belongs to the flow "${stored}". Use another id for "${asked}".`,
  );
}

import type { ActorRefLike, AnyActorRef, AnyEventObject, InspectionEvent, Observer } from 'xstate';
import { pathOf } from '../runtime/actor-tree.js';
import type { Flow } from '../runtime/flow.js';
import { asPromiseEvent } from '../runtime/instrument.js';
import { aliasActor, parentOf, xstateEvents } from '../runtime/xstate-internals.js';

type Listener = Observer<InspectionEvent> | ((event: InspectionEvent) => unknown);

/** An inspector of `@statelyai/inspect`, its `inspect`, or any other observer of XState's inspection events. */
export type Inspector = Listener | { inspect: Listener };

/** Past this many, the conversation that has been quiet longest is forgotten, and announced again if it goes on. */
export const mostInspected = 1000;

/** Collects the inspection events of one attempt at a turn. They are sent only if it commits and calls `publish`. */
export interface Watch {
  inspect(event: InspectionEvent): void;
  publish(): void;
}

/** What the inspector has been told of a conversation. */
interface Announced {
  seq: number;
  /** The session ids of the children that outlived that turn, by path. */
  children: Map<string, string>;
}

/**
 * Shows an inspector each conversation as one long-lived actor. Really, every turn restores the machine into new
 * actors, and only some turns commit.
 */
export class Inspection {
  readonly #listener: Listener;
  readonly #onError: (error: unknown) => void;
  readonly #announced = new Map<string, Announced>();

  constructor(inspector: Inspector, onError: (error: unknown) => void = () => {}) {
    this.#listener = 'inspect' in inspector ? inspector.inspect : inspector;
    this.#onError = onError;
  }

  watch(flow: Flow, conversationId: string, seq: number): Watch {
    const events: InspectionEvent[] = [];
    return {
      inspect: (event) => void events.push(event),
      publish: () => {
        try {
          // At turn 1 anything remembered is of an erased conversation that had the same id.
          const aliases = new ActorAliases(
            flow,
            conversationId,
            seq,
            events,
            seq > 1 ? this.#announced.get(conversationId) : undefined,
          );
          const shown = events.filter((event) => aliases.isNew(event)).map((event) => aliases.withAliases(event));
          this.#remember(conversationId, { seq, children: aliases.lastingChildren() });
          for (const event of shown) this.#send(event);
        } catch (error) {
          this.#onError(error);
        }
      },
    };
  }

  #send(event: InspectionEvent): void {
    const listener = this.#listener;
    const result: unknown = typeof listener === 'function' ? listener(event) : listener.next?.(event);
    if (result instanceof Promise) result.catch(this.#onError);
  }

  #remember(conversationId: string, announced: Announced): void {
    this.#announced.delete(conversationId);
    this.#announced.set(conversationId, announced);
    const [quietest] = this.#announced.keys();
    if (this.#announced.size > mostInspected && quietest !== undefined) this.#announced.delete(quietest);
  }
}

/** Maps the actors of one turn to the ids under which the inspector knows them. */
class ActorAliases {
  readonly #rootId: string;
  readonly #aliases = new Map<ActorRefLike, AnyActorRef>();
  /** Restored actors that the inspector knows, and whether it has their state from just before this turn. */
  readonly #known = new Set<ActorRefLike>();
  readonly #upToDate: boolean;

  constructor(
    flow: Flow,
    conversationId: string,
    seq: number,
    events: InspectionEvent[],
    announced: Announced | undefined,
  ) {
    this.#rootId = `${flow.id}:${encodeURIComponent(conversationId.toWellFormed())}`;
    this.#upToDate = announced?.seq === seq - 1;
    let restoring = true;
    for (const event of events) {
      restoring &&= event.type === '@xstate.actor';
      if (event.type !== '@xstate.actor') continue;
      const actor = event.actorRef as AnyActorRef;
      const parent = parentOf(actor);
      const knownAs = parent
        ? restoring && this.#upToDate && announced?.children.get(pathOf(actor))
        : announced && this.#rootId;
      if (knownAs) this.#known.add(actor);
      const first = events.find((other) => other.type === '@xstate.snapshot' && other.actorRef === actor);
      const alias = aliasActor(actor, {
        id: parent ? actor.id : `${flow.id} ${conversationId}`,
        sessionId: knownAs || (parent ? `${this.#rootId}/${seq}.${this.#aliases.size}` : this.#rootId),
        parent: parent && this.#aliases.get(parent),
        snapshot: first && 'snapshot' in first ? first.snapshot : actor.getSnapshot(),
      });
      this.#aliases.set(actor, alias);
    }
  }

  /** False for the events that come only from restoring an actor that the inspector already knows. */
  isNew(event: InspectionEvent): boolean {
    if (!this.#known.has(event.actorRef)) return true;
    if (event.type === '@xstate.actor') return false;
    const isStart = 'event' in event && event.event.type === xstateEvents.init;
    return !isStart || (event.type === '@xstate.snapshot' && !this.#upToDate);
  }

  withAliases(event: InspectionEvent): InspectionEvent {
    const aliasOf = (actor: ActorRefLike): ActorRefLike => this.#aliases.get(actor) ?? actor;
    const shown = { ...event, rootId: this.#rootId, actorRef: aliasOf(event.actorRef) };
    if ('sourceRef' in shown && shown.sourceRef) shown.sourceRef = aliasOf(shown.sourceRef);
    if (!('event' in shown)) return shown;
    const settled: AnyEventObject | undefined = asPromiseEvent(shown.event);
    if (!settled) return shown;
    return { ...shown, event: settled, ...('sourceRef' in shown && { sourceRef: shown.actorRef }) };
  }

  lastingChildren(): Announced['children'] {
    const children = new Map<string, string>();
    for (const [ref, { sessionId }] of this.#aliases) {
      const actor = ref as AnyActorRef;
      if (parentOf(actor)?.getSnapshot().children?.[actor.id] === actor) children.set(pathOf(actor), sessionId);
    }
    return children;
  }
}

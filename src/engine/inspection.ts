import type { ActorRefLike, AnyActorRef, AnyEventObject, InspectionEvent, Observer } from 'xstate';
import type { Flow } from '../runtime/flow.js';
import { asPromiseEvent, disguise, parentOf, pathOf } from '../runtime/xstate-internals.js';

type Listener = Observer<InspectionEvent> | ((event: InspectionEvent) => unknown);

/** An inspector of `@statelyai/inspect`, its `inspect`, or any other observer of XState's inspection events. */
export type Inspector = Listener | { inspect: Listener };

/** Past this many, the conversation that has been quiet longest is forgotten, and announced again if it goes on. */
export const mostInspected = 1000;

/** One attempt at a turn. What it has seen is dropped with it, unless it is published. */
export interface Watch {
  inspect(event: InspectionEvent): void;
  publish(): void;
}

/** What the inspector has been told of a conversation. */
interface Told {
  seq: number;
  /** The session ids of the children that outlived that turn, by path. */
  children: Map<string, string>;
}

/**
 * Shows an inspector each conversation as one lasting actor. In truth every turn restores the machine into new actors,
 * and only some turns commit.
 */
export class Inspection {
  readonly #listener: Listener;
  readonly #onError: (error: unknown) => void;
  readonly #told = new Map<string, Told>();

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
          const cast = new Cast(
            flow,
            conversationId,
            seq,
            events,
            seq > 1 ? this.#told.get(conversationId) : undefined,
          );
          const shown = events.filter((event) => cast.isNews(event)).map((event) => cast.recast(event));
          this.#remember(conversationId, { seq, children: cast.lastingChildren() });
          for (const event of shown) this.#tell(event);
        } catch (error) {
          this.#onError(error);
        }
      },
    };
  }

  #tell(event: InspectionEvent): void {
    const listener = this.#listener;
    const result: unknown = typeof listener === 'function' ? listener(event) : listener.next?.(event);
    if (result instanceof Promise) result.catch(this.#onError);
  }

  #remember(conversationId: string, told: Told): void {
    this.#told.delete(conversationId);
    this.#told.set(conversationId, told);
    const [quietest] = this.#told.keys();
    if (this.#told.size > mostInspected && quietest !== undefined) this.#told.delete(quietest);
  }
}

/** Gives the actors of one turn their lasting names. */
class Cast {
  readonly #rootId: string;
  readonly #roles = new Map<ActorRefLike, AnyActorRef>();
  /** Restored actors that the inspector has heard of, and whether it also has their state as the turn found it. */
  readonly #known = new Set<ActorRefLike>();
  readonly #upToDate: boolean;

  constructor(flow: Flow, conversationId: string, seq: number, events: InspectionEvent[], told: Told | undefined) {
    this.#rootId = `${flow.id}:${encodeURIComponent(conversationId.toWellFormed())}`;
    this.#upToDate = told?.seq === seq - 1;
    let restoring = true;
    for (const event of events) {
      restoring &&= event.type === '@xstate.actor';
      if (event.type !== '@xstate.actor') continue;
      const actor = event.actorRef as AnyActorRef;
      const parent = parentOf(actor);
      const knownAs = parent ? restoring && this.#upToDate && told?.children.get(pathOf(actor)) : told && this.#rootId;
      if (knownAs) this.#known.add(actor);
      const first = events.find((other) => other.type === '@xstate.snapshot' && other.actorRef === actor);
      const role = disguise(actor, {
        id: parent ? actor.id : `${flow.id} ${conversationId}`,
        sessionId: knownAs || (parent ? `${this.#rootId}/${seq}.${this.#roles.size}` : this.#rootId),
        parent: parent && this.#roles.get(parent),
        snapshot: first && 'snapshot' in first ? first.snapshot : actor.getSnapshot(),
      });
      this.#roles.set(actor, role);
    }
  }

  /** To the inspector, restoring an actor that it knows is neither a birth nor a start. */
  isNews(event: InspectionEvent): boolean {
    if (!this.#known.has(event.actorRef)) return true;
    if (event.type === '@xstate.actor') return false;
    const isStart = 'event' in event && event.event.type === 'xstate.init';
    return !isStart || (event.type === '@xstate.snapshot' && !this.#upToDate);
  }

  recast(event: InspectionEvent): InspectionEvent {
    const roleOf = (actor: ActorRefLike): ActorRefLike => this.#roles.get(actor) ?? actor;
    const shown = { ...event, rootId: this.#rootId, actorRef: roleOf(event.actorRef) };
    if ('sourceRef' in shown && shown.sourceRef) shown.sourceRef = roleOf(shown.sourceRef);
    if (!('event' in shown)) return shown;
    const settled: AnyEventObject | undefined = asPromiseEvent(shown.event);
    if (!settled) return shown;
    return { ...shown, event: settled, ...('sourceRef' in shown && { sourceRef: shown.actorRef }) };
  }

  lastingChildren(): Told['children'] {
    const children = new Map<string, string>();
    for (const [ref, { sessionId }] of this.#roles) {
      const actor = ref as AnyActorRef;
      if (parentOf(actor)?.getSnapshot().children?.[actor.id] === actor) children.set(pathOf(actor), sessionId);
    }
    return children;
  }
}

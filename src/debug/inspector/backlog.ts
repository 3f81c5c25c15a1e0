import type { StatelyActorEvent, StatelyInspectionEvent } from '@statelyai/inspect';
import { mostInspected } from '../../engine/inspection.js';

export interface NumberedEvent {
  id: number;
  json: string;
}

/** In characters of JSON. */
export const defaultBacklogSize = 16_000_000;

/**
 * The events for a viewer that connects late. The oldest are dropped first. For an actor that is still running, its
 * `@xstate.actor` event is kept, since that holds its definition, together with the last snapshot that was dropped.
 */
export class Backlog {
  readonly #capacity: number;
  readonly #recent = new Map<number, string>();
  /** By conversation, the one that has been quiet longest first. The engine forgets them in the same order. */
  readonly #older = new Map<string | undefined, Map<string, StatelyActorEvent>>();
  #size = 0;
  #lastId = 0;

  constructor(capacity = defaultBacklogSize) {
    this.#capacity = capacity;
  }

  add(event: StatelyInspectionEvent): NumberedEvent {
    const added = { id: ++this.#lastId, json: JSON.stringify(event) };
    const actors = this.#older.get(event.rootId) ?? new Map();
    this.#older.delete(event.rootId);
    this.#older.set(event.rootId, actors);
    if (this.#older.size > mostInspected) this.#older.delete(this.#older.keys().next().value);

    this.#recent.set(added.id, added.json);
    this.#size += added.json.length;
    while (this.#size > this.#capacity) this.#retire(this.#firstId);
    return added;
  }

  /** For a viewer who has every event up to `lastSeen`; 0 for a new one. It names no actor that it does not announce. */
  *since(lastSeen: number): Generator<NumberedEvent> {
    const announced = new Set<string>();
    const missedSome = lastSeen < this.#firstId - 1;
    for (const actors of this.#older.values()) {
      for (const [sessionId, actor] of actors) {
        announced.add(sessionId);
        if (missedSome) yield { id: lastSeen, json: JSON.stringify(actor) };
      }
    }
    for (const [id, json] of this.#recent) {
      const event: StatelyInspectionEvent = JSON.parse(json);
      if (event.type === '@xstate.actor' && (!event.parentId || announced.has(event.parentId))) {
        announced.add(event.sessionId);
      }
      if (id <= lastSeen || !announced.has(event.sessionId)) continue;
      const hasLostSource = event.type === '@xstate.event' && event.sourceId && !announced.has(event.sourceId);
      yield { id, json: hasLostSource ? JSON.stringify({ ...event, sourceId: undefined }) : json };
    }
  }

  get #firstId(): number {
    return this.#lastId - this.#recent.size + 1;
  }

  #retire(id: number): void {
    const json = this.#recent.get(id) as string;
    this.#recent.delete(id);
    this.#size -= json.length;

    const event: StatelyInspectionEvent = JSON.parse(json);
    const actors = this.#older.get(event.rootId);
    const actor = actors?.get(event.sessionId);
    if (event.type === '@xstate.actor' && (!event.parentId || actors?.has(event.parentId))) {
      actors?.set(event.sessionId, event);
    } else if (event.type === '@xstate.snapshot' && actor) {
      actor.snapshot = event.snapshot;
      if (actor.parentId && event.snapshot.status !== 'active') actors?.delete(event.sessionId);
    }
  }
}

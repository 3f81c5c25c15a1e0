import { createHmac, randomBytes } from 'node:crypto';
import type { StatelyInspectionEvent } from '@statelyai/inspect';
import { isContainer } from '../changes.js';

/**
 * `true` hides every text and number. A function is asked about each, with the keys that lead to it, such as
 * `['context', 'orderId']`, and returns what to show.
 */
export type Redaction = true | ((value: string | number, path: readonly string[]) => unknown);

const hidden = '[redacted]';
/** What the viewer needs of a snapshot and an event. All of it comes from the machine's definition. */
const structure = { snapshot: ['status', 'value', 'tags'], event: ['type', 'actorId'] };

/**
 * Makes a `serialize` function for an inspector of `@statelyai/inspect`. Unlike that package's sanitisers it also covers
 * actors' input, output and errors, and it replaces conversation ids with pseudonyms.
 *
 * @example
 * createWebSocketInspector({ serialize: redactInspection(true) });
 */
export function redactInspection(redaction: Redaction): (event: StatelyInspectionEvent) => StatelyInspectionEvent {
  const secret = randomBytes(16);
  const pseudonym = (id: string): string => createHmac('sha256', secret).update(id).digest('hex').slice(0, 12);
  const leaf = redaction === true ? () => hidden : redaction;

  function redact(value: unknown, path: string[], spared: readonly string[] = []): unknown {
    if (typeof value === 'string' || typeof value === 'number') return leaf(value, path);
    if (Array.isArray(value)) return value.map((item, index) => redact(item, [...path, String(index)]));
    if (!isContainer(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, inner], index) => [
        // A key that no programmer would have typed is data, such as an address or an order's id.
        /^[a-z_$][\w$]*$/i.test(key) || leaf(key, path) === key ? key : `${hidden} ${index + 1}`,
        spared.includes(key) ? inner : redact(inner, [...path, key]),
      ]),
    );
  }

  return (original) => {
    const event = JSON.parse(JSON.stringify(original));
    for (const [part, spared] of Object.entries(structure)) event[part] &&= redact(event[part], [], spared);
    for (const id of ['sessionId', 'rootId', 'parentId', 'sourceId']) event[id] &&= pseudonym(event[id]);
    // A conversation's actor is named by its flow, a space and its id.
    if (event.type === '@xstate.actor' && !event.parentId)
      event.name = `${event.name.split(' ')[0]} ${event.sessionId}`;
    return JSON.parse(JSON.stringify(event));
  };
}

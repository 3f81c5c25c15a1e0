import type { AnyEventObject } from 'xstate';
import type { Outcome } from '../../machines/protocol.js';
import { readEvent } from '../engine/requests.js';
import { findCall } from '../runtime/actors.js';
import { TurnstateError } from '../runtime/errors.js';
import type { Flow } from '../runtime/flow.js';
import { messageEvent, readMessageContent } from '../runtime/message.js';
import { nextTimer, type Snapshot, timerKey } from '../runtime/snapshot.js';
import type { TurnEvent } from '../runtime/trace.js';
import { checkOutcome } from './check-outcome.js';
import { findTimer, timerNames } from './timer-name.js';

/** What starts the next turn in a fork or a scenario. */
export type TurnInput =
  | { type: 'message'; text: string; stale?: boolean | undefined; locale?: string | undefined; data?: unknown }
  | { type: 'dispatch'; event: AnyEventObject }
  /** `timer` is a key or a delay's name. Default: the one that is due first. */
  | { type: 'timer'; timer?: string | undefined }
  /** `effect` is an id or a name. Default: the one that has waited longest. */
  | { type: 'outcome'; effect?: string | undefined; outcome: Outcome };

/** The event that the engine would make of an input, and its time. A timer moves the clock on to when it is due. */
export function nextEvent(
  flow: Flow,
  snapshot: Snapshot | undefined,
  input: TurnInput,
  now: number,
): { event: TurnEvent; now: number } {
  if (input.type === 'message') {
    return { event: messageEvent(readMessageContent(input), input.stale ?? false, snapshot), now };
  }
  if (!snapshot) throw new TurnstateError('invalid_message', 'A conversation begins with a message.');
  if (input.type === 'dispatch') return { event: { type: 'dispatch', event: readEvent(flow, input.event) }, now };

  const { timers, effects } = snapshot;
  if (input.type === 'timer') {
    const timer = input.timer === undefined ? nextTimer(timers) : findTimer(timers, input.timer);
    if (!timer) throw notWaiting('timer', input.timer, timerNames(timers));
    return { event: { type: 'timer', key: timerKey(timer) }, now: Math.max(now, timer.dueAt) };
  }
  const effect = effects.find(({ id, name }) => input.effect === undefined || [id, name].includes(input.effect));
  if (!effect)
    throw notWaiting(
      'effect',
      input.effect,
      effects.map(({ name }) => name),
    );
  const outcome = checkOutcome(effect.name, findCall(flow.machine, effect), input.outcome);
  return { event: { type: 'outcome', effectId: effect.id, name: effect.name, outcome }, now };
}

function notWaiting(kind: string, wanted: string | undefined, waiting: string[]): TurnstateError {
  const others = waiting.length ? ` It waits for: ${waiting.join(', ')}.` : '';
  const named = wanted === undefined ? '' : ` "${wanted}"`;
  return new TurnstateError('invalid_message', `The conversation waits for no ${kind}${named}.${others}`);
}

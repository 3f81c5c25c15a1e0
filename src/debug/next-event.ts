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

/** What a person makes happen next in a fork or a scenario. */
export type Cue =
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
  cue: Cue,
  now: number,
): { event: TurnEvent; now: number } {
  if (cue.type === 'message') {
    return { event: messageEvent(readMessageContent(cue), cue.stale ?? false, snapshot), now };
  }
  if (!snapshot) throw new TurnstateError('invalid_message', 'A conversation begins with a message.');
  if (cue.type === 'dispatch') return { event: { type: 'dispatch', event: readEvent(flow, cue.event) }, now };

  const { timers, effects } = snapshot;
  if (cue.type === 'timer') {
    const timer = cue.timer === undefined ? nextTimer(timers) : findTimer(timers, cue.timer);
    if (!timer) throw notWaiting('timer', cue.timer, timerNames(timers));
    return { event: { type: 'timer', key: timerKey(timer) }, now: Math.max(now, timer.dueAt) };
  }
  const effect = effects.find(({ id, name }) => cue.effect === undefined || [id, name].includes(cue.effect));
  if (!effect)
    throw notWaiting(
      'effect',
      cue.effect,
      effects.map(({ name }) => name),
    );
  const outcome = checkOutcome(effect.name, findCall(flow.machine, effect), cue.outcome);
  return { event: { type: 'outcome', effectId: effect.id, name: effect.name, outcome }, now };
}

function notWaiting(kind: string, wanted: string | undefined, waiting: string[]): TurnstateError {
  const others = waiting.length ? ` It waits for: ${waiting.join(', ')}.` : '';
  const named = wanted === undefined ? '' : ` "${wanted}"`;
  return new TurnstateError('invalid_message', `The conversation waits for no ${kind}${named}.${others}`);
}

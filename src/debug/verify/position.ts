import { messageOf } from '../../runtime/errors.js';
import type { Flow } from '../../runtime/flow.js';
import { describeState, type MachineState, type Snapshot } from '../../runtime/snapshot.js';
import type { Step, TurnStart } from '../../runtime/step.js';
import type { EffectEntry } from '../../runtime/trace.js';
import { invalidExploration } from './check-exploration.js';
import { firstMoment, withoutSeedsAndTimes } from './moment.js';
import type { ExampleTurn } from './report.js';
import { type SetTimer, timerIdentity, timersAhead } from './timers.js';

/** A made-up conversation, between two turns. */
export interface Position {
  snapshot: Snapshot | undefined;
  seq: number;
  now: number;
  /** Positions with one key are taken to behave alike. Late effects are no part of it, as a machine cannot see them. */
  key: string;
  timers: SetTimer[];
  /** The effects that a state is waiting for, and those whose state has been left. */
  awaited: EffectEntry[];
  late: EffectEntry[];
  /** The latest buttons that were offered in this state. */
  choices: readonly string[];
  last?: { from: Position; turn: ExampleTurn };
}

export function firstPosition(): Position {
  return { snapshot: undefined, seq: 0, now: firstMoment, key: '', timers: [], awaited: [], late: [], choices: [] };
}

export function positionAfter(
  flow: Flow,
  from: Position,
  { seq, now }: TurnStart,
  step: Step,
  turn: ExampleTurn,
): Position {
  const { snapshot, trace, replies } = step;
  const timers = snapshot.timers.map(
    (timer) => from.timers.find((known) => known.timer === timer) ?? { timer, seq, delay: timer.dueAt - now },
  );
  const effects = [...from.late, ...from.awaited, ...trace.filter((entry) => entry.type === 'effect')].filter(
    ({ id }) => snapshot.effects.some((pending) => pending.id === id),
  );
  const stayed = describeState(snapshot.machine.value) === describeState(from.snapshot?.machine.value ?? '');
  const choices = replies.findLast((reply) => reply.choices)?.choices ?? (stayed ? from.choices : []);
  const timerOrder = timers.map((timer) => [timer, ...timersAhead(timer, timers)].map(timerIdentity).join(' after '));
  return {
    snapshot,
    seq,
    now,
    key: withoutSeedsAndTimes(
      JSON.stringify([machineKey(flow, snapshot.machine), timerOrder.sort(), choices.toSorted()]),
    ),
    timers,
    awaited: effects.filter(({ id }) => awaits(snapshot.machine, id)),
    late: effects.filter(({ id }) => !awaits(snapshot.machine, id)),
    choices,
    last: { from, turn },
  };
}

/** The turns that led here, oldest first. */
export function conversationTo(position: Position): ExampleTurn[] {
  const turns: ExampleTurn[] = [];
  for (let { last } = position; last; { last } = last.from) turns.push(last.turn);
  return turns.reverse();
}

function machineKey(flow: Flow, machine: MachineState, childName?: string): unknown {
  const { status, value, historyValue, stopped, children = {} } = machine;
  const childKeys = Object.entries(children).map(([id, { src, snapshot }]) => [
    id,
    'value' in snapshot ? machineKey(flow, snapshot, src) : snapshot.status,
  ]);
  return [status, value, contextKey(flow, machine, childName), historyValue, stopped, childKeys];
}

function contextKey(flow: Flow, { context, value }: MachineState, childName: string | undefined): unknown {
  const key = childName === undefined ? flow.verify?.key : flow.verify?.childKeys?.[childName];
  try {
    return key ? key(context as never, value) : context;
  } catch (cause) {
    throw invalidExploration(flow, `a key threw: ${messageOf(cause)}`);
  }
}

function awaits({ children = {} }: MachineState, effectId: string): boolean {
  return Object.values(children).some(({ snapshot }) =>
    'value' in snapshot ? awaits(snapshot, effectId) : snapshot.effectId === effectId,
  );
}

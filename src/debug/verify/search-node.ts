import { qualifiedName } from '../../runtime/actors.js';
import { messageOf } from '../../runtime/errors.js';
import type { Flow } from '../../runtime/flow.js';
import { describeState, type MachineState, type Snapshot, type Timer, timerKey } from '../../runtime/snapshot.js';
import type { Step, TurnStart } from '../../runtime/step.js';
import type { EffectEntry } from '../../runtime/trace.js';
import { invalidExploration } from './check-exploration.js';
import type { ExampleTurn } from './report.js';
import type { Samples } from './samples.js';

/** A simulated conversation between two turns: one node of the search. */
export interface SearchNode {
  snapshot: Snapshot | undefined;
  seq: number;
  now: number;
  /** Nodes with the same key are assumed to behave alike. It leaves out late effects, which a machine cannot see. */
  key: string;
  timers: WaitingTimer[];
  /** The effects that a state is waiting for, and those whose state has been left. */
  awaited: EffectEntry[];
  late: EffectEntry[];
  /** The latest buttons that were offered in this state. */
  choices: readonly string[];
  last?: { from: SearchNode; turn: ExampleTurn };
}

export function firstNode(): SearchNode {
  return { snapshot: undefined, seq: 0, now: firstMoment, key: '', timers: [], awaited: [], late: [], choices: [] };
}

export function nodeAfter(
  flow: Flow,
  samples: Samples,
  from: SearchNode,
  { seq, now }: TurnStart,
  step: Step,
  turn: ExampleTurn,
): SearchNode {
  const { snapshot, trace, replies } = step;
  const timers = snapshot.timers.map(
    (timer) => from.timers.find((known) => known.timer === timer) ?? { timer, seq, delay: timer.dueAt - now },
  );
  const effects = [...from.late, ...from.awaited, ...trace.filter((entry) => entry.type === 'effect')].filter(
    ({ id }) => snapshot.effects.some((pending) => pending.id === id),
  );
  // A new prompt takes the buttons away even in one state, as when a child machine asks its next question.
  const stayed =
    describeState(snapshot.machine.value) === describeState(from.snapshot?.machine.value ?? '') &&
    snapshot.promptId === from.snapshot?.promptId;
  const choices = replies.findLast((reply) => reply.choices)?.choices ?? (stayed ? from.choices : []);
  const timerOrder = timers.map((timer) => [timer, ...timersAhead(timer, timers)].map(timerIdentity).join(' after '));
  // A button that is also a sample message adds no input, so it does not make another state.
  const messages = samples.messages(snapshot.machine);
  const buttons = choices.filter((choice) => !messages.includes(choice));
  return {
    snapshot,
    seq,
    now,
    key: withoutSeedsAndTimes(JSON.stringify([machineKey(flow, snapshot.machine), timerOrder.sort(), buttons.sort()])),
    timers,
    awaited: effects.filter(({ id }) => awaits(snapshot.machine, id)),
    late: effects.filter(({ id }) => !awaits(snapshot.machine, id)),
    choices,
    last: { from, turn },
  };
}

/** The same for nodes that the search treats as one: those with one key and the same late effects. */
export function identityOf(key: string, late: readonly EffectEntry[]): string {
  return `${key} ${late.map(qualifiedName).sort()}`;
}

/** The turns that led here, oldest first. */
export function conversationTo(node: SearchNode): ExampleTurn[] {
  const turns: ExampleTurn[] = [];
  for (let { last } = node; last; { last } = last.from) turns.push(last.turn);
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

/** A stored timer, with what decides its place in the order of firing however long the user takes between turns. */
export interface WaitingTimer {
  timer: Timer;
  /** The turn that set it. */
  seq: number;
  delay: number;
}

/** The timers that must fire before this one: those set no later, for no longer. Any other order can happen. */
export function timersAhead(one: WaitingTimer, all: readonly WaitingTimer[]): WaitingTimer[] {
  return all.filter(
    (other, index) =>
      other.seq <= one.seq && (other.delay < one.delay || (other.delay === one.delay && index < all.indexOf(one))),
  );
}

/** The same for the same timer in any conversation. A delayed event without an id of its own has its turn's number. */
export function timerIdentity({ timer }: WaitingTimer): string {
  const id = /^\d+\.\d+$/.test(timer.id) ? '' : timer.id;
  return timerKey({ ...timer, id }) + (timer.event ? JSON.stringify([timer.to, timer.event]) : '');
}

// Simulated turns get seeds and times that are easy to recognise, so that a key can leave out whatever was made of them.
const firstMoment = Date.UTC(2030, 0, 1);
const seedsAndTimes = /seed-\d+|\b1[89]\d{11}\b|\b203\d-\d\d-\d\dT[\d:.]+Z/g;

export function seedOf(seq: number): string {
  return `seed-${seq}`;
}

export function withoutSeedsAndTimes(json: string): string {
  return json.replace(seedsAndTimes, '0');
}

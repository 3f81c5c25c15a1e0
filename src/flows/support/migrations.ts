import { describeState, type MachineState, type Snapshot } from '../../runtime/snapshot.js';

/** Version 2 runs the confirmation and the hand-off as child machines, where version 1 had states of its own. */
export function toVersion2(snapshot: Snapshot): Snapshot {
  const { handoffReason: _, ...context } = snapshot.machine.context;
  const language = snapshot.language ?? (snapshot.locale === 'en' ? undefined : snapshot.locale);
  const machine = { ...snapshot.machine, context: { ...context, language } };
  const state = describeState(machine.value);
  if (state.startsWith('handedOff.')) return withHandoff({ ...snapshot, machine }, state.replace('handedOff.', ''));
  if (state === 'waiting.confirming') return { ...snapshot, machine: withConfirmation(machine) };
  if (state === 'closed.answered') return { ...snapshot, machine: withDiscussedOrder(machine) };
  return { ...snapshot, machine };
}

/** The question has been asked, and support's own guards read the answer, so the child needs none of the wording. */
function withConfirmation(machine: MachineState): MachineState {
  const context = { question: '', yes: '', no: '', subject: [], timesAsked: 0, mode: 'wait' };
  return { ...machine, children: { confirmation: { src: 'confirmation', snapshot: { value: 'waiting', context } } } };
}

function withDiscussedOrder(machine: MachineState): MachineState {
  const { handledBy, orderId } = machine.context;
  if (!orderId || (handledBy !== 'order_status' && handledBy !== 'refund')) return machine;
  return { ...machine, context: { ...machine.context, discussed: { orderId } } };
}

/** The state moves into the child together with its timer, or with the notice that it is waiting for. */
function withHandoff(snapshot: Snapshot, state: string): Snapshot {
  const { children, ...machine } = snapshot.machine;
  // Version 1 did not record whether an operator had stepped in. A customer who is waiting may leave in either case.
  const child = { value: state, context: { queued: state !== 'attended' }, children };
  const awaited = children?.notifyOperators?.snapshot;
  return {
    ...snapshot,
    machine: { ...machine, value: 'handedOff', children: { handoff: { src: 'handoff', snapshot: child } } },
    timers: snapshot.timers.map((timer) => ({
      ...timer,
      id: timer.id.replace('support.handedOff.', 'handoff.'),
      actor: 'handoff',
    })),
    effects: snapshot.effects.map((effect) =>
      awaited && 'effectId' in awaited && awaited.effectId === effect.id ? { ...effect, actor: 'handoff' } : effect,
    ),
  };
}

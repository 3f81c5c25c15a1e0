/**
 * All that Turnstate knows of XState beyond its documented API. `test/runtime/xstate-contract.test.ts` holds each
 * assumption, so that an upgrade that breaks one fails there first.
 */
import {
  type Actor,
  type AnyActorLogic,
  type AnyActorRef,
  type AnyActorScope,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
  createActor,
  fromPromise,
  type InspectionEvent,
  type Snapshot as XStateSnapshot,
} from 'xstate';
import type { FlowInput, Outcome } from '../../machines/protocol.js';
import { type CallDefinition, definitionOf } from './actors.js';
import type { CallState, Child, MachineState } from './snapshot.js';

/** What a sealed machine reports in place of acting on the world. */
export interface Host {
  guardEvaluated(name: string, passed: boolean): void;
  transitioned(actor: AnyActorRef, transitions: readonly AnyTransitionDefinition[], after: AnyMachineSnapshot): void;
  emitted(event: AnyEventObject): void;
  /** Returns the id under which an effect will be found again. */
  callStarted(actor: AnyActorRef, name: string, definition: CallDefinition, input: unknown): string | undefined;
  callStopped(actor: AnyActorRef): void;
  timerSet(source: AnyActorRef, target: AnyActorRef, event: AnyEventObject, delay: number, id?: string): void;
  /** Without an id: all of this actor's timers. */
  timerCancelled(source: AnyActorRef, id?: string): void;
  failed(error: unknown): void;
  inspect?: ((event: InspectionEvent) => void) | undefined;
}

type StandInState = CallState & { input?: unknown; output?: unknown; error?: unknown };
type Guard = ((...args: unknown[]) => boolean) & { check?: (...args: unknown[]) => boolean };

const settleEvent = 'turnstate.settle';
const promiseTransition = String(fromPromise(async () => {}).transition);

export function isMachine(logic: AnyActorLogic): logic is AnyStateMachine {
  return '__xstatenode' in logic;
}

export function actorsOf(machine: AnyStateMachine): Record<string, AnyActorLogic> {
  return machine.implementations.actors as Record<string, AnyActorLogic>;
}

/** How to run a promise actor; undefined for callback, observable and transition actors, which cannot be stored. */
export function callDefinitionOf(logic: AnyActorLogic): CallDefinition | undefined {
  const defined = definitionOf(logic);
  // XState does not mark its kinds of logic, but all of one kind share the source of their `transition`.
  if (defined || String(logic.transition) !== promiseTransition) return defined;
  const creator = logic.config as (args: { input: unknown; signal: AbortSignal; emit: () => void }) => unknown;
  return { kind: 'task', run: (input, { signal }) => creator({ input, signal, emit() {} }) };
}

/** Whether an action is one of XState's own, such as `assign` or `emit`, and not a function with side effects. */
export function isBuiltInAction(action: unknown): boolean {
  return typeof action === 'function' && 'resolve' in action;
}

export function activeStates(snapshot: AnyMachineSnapshot): readonly AnyStateNode[] {
  return snapshot._nodes;
}

/** Invoke ids from the flow's machine down to this actor, joined by `/`. Empty for the flow's machine. */
export function pathOf(actor: AnyActorRef): string {
  const parent = actor._parent;
  if (!parent) return '';
  return parent._parent ? `${pathOf(parent)}/${actor.id}` : actor.id;
}

export function parentPathOf(actor: AnyActorRef): string {
  return actor._parent ? pathOf(actor._parent) : '';
}

/** The names in `setup({ actors })` of the child machines above this actor, outermost first. */
export function machinesAbove({ _parent: parent }: AnyActorRef): string[] {
  return parent?._parent ? [...machinesAbove(parent), String(parent.src)] : [];
}

export function findActor(actor: AnyActorRef, test: (actor: AnyActorRef) => boolean): AnyActorRef | undefined {
  if (test(actor)) return actor;
  for (const child of Object.values<AnyActorRef>(actor.getSnapshot().children ?? {})) {
    const found = findActor(child, test);
    if (found) return found;
  }
  return undefined;
}

export function settleCall(actor: AnyActorRef, outcome: Outcome): void {
  actor.send({ type: settleEvent, outcome });
}

/** The event with which a real promise actor would have settled itself; undefined for any other event. */
export function asPromiseEvent(event: AnyEventObject): AnyEventObject | undefined {
  if (event.type !== settleEvent) return undefined;
  const outcome: Outcome = event.outcome;
  return outcome.ok
    ? { type: 'xstate.promise.resolve', data: outcome.output }
    : { type: 'xstate.promise.reject', data: outcome.error };
}

export function parentOf(actor: AnyActorRef): AnyActorRef | undefined {
  return actor._parent;
}

/** The actor under other names, for an inspector. It keeps one snapshot, and takes no events: its turn is over. */
export function disguise(
  actor: AnyActorRef,
  { parent, snapshot, ...names }: { id: string; sessionId: string; parent: AnyActorRef | undefined; snapshot: unknown },
): AnyActorRef {
  return Object.assign(Object.create(actor), names, { _parent: parent, getSnapshot: () => snapshot, send() {} });
}

/** XState's persisted snapshot without its empty and default parts. */
export function persist(actor: AnyActorRef, raw: unknown = actor.getPersistedSnapshot()): MachineState {
  const { value, context, output, children = {}, historyValue = {} } = raw as MachineState;
  const live: AnyMachineSnapshot = actor.getSnapshot();
  // A child that has failed is stored as done, or the next turn would start it again.
  const state: MachineState =
    live.status === 'active' ? { value, context } : { status: 'done', value, context, output };
  for (const [id, { src, systemId, syncSnapshot, snapshot }] of Object.entries(children)) {
    const child: Child = { src, snapshot: 'value' in snapshot ? persist(live.children[id], snapshot) : snapshot };
    if (systemId) child.systemId = systemId;
    if (syncSnapshot) child.syncSnapshot = true;
    state.children = { ...state.children, [id]: child };
  }
  for (const node of activeStates(live)) {
    for (const { id } of node.invoke) if (!(id in children)) state.stopped = [...(state.stopped ?? []), id];
  }
  if (Object.keys(historyValue).length) state.historyValue = historyValue;
  return state;
}

function toXState({ status, value, context, output, children, historyValue }: MachineState): XStateSnapshot<unknown> {
  const restored = Object.entries(children ?? {}).map(([id, child]) => [
    id,
    { ...child, snapshot: 'value' in child.snapshot ? toXState(child.snapshot) : child.snapshot },
  ]);
  return {
    status: status ?? 'active',
    value,
    // XState writes child references into the context that it is given.
    context: children ? structuredClone(context) : context,
    output,
    historyValue,
    children: Object.fromEntries(restored),
  } as unknown as XStateSnapshot<unknown>;
}

/** `defineFlow` cannot see inside `enqueueActions` or `assign`, so what they slip in is stopped here, before it runs. */
function refuseUnrecorded(event: InspectionEvent, host: Host): void {
  const isFunction = event.type === '@xstate.action' && !event.action.type.startsWith('xstate.');
  const isInlineActor = event.type === '@xstate.actor' && typeof (event.actorRef as AnyActorRef).src !== 'string';
  if (!isFunction && !isInlineActor) return;
  const error = new Error(
    isFunction
      ? 'A function was enqueued as an action, and would run again in a retry or a replay. Invoke an effect() instead.'
      : 'An actor was spawned from inline logic, and would escape the record. Name it in setup({ actors }).',
  );
  host.failed(error);
  throw error;
}

/** Routes an actor system's timers, transitions and emitted events to the host. */
function connect<TScope extends AnyActorScope>(scope: TScope, host: Host): TScope {
  const { self } = scope;
  const system = scope.system as AnyActorScope['system'] & { _sendInspectionEvent(event: InspectionEvent): void };
  const { scheduler, _sendInspectionEvent: inspect } = system;
  scheduler.schedule = (source, target, event, delay, id) => host.timerSet(source, target, event, delay, id);
  scheduler.cancel = (source, id) => host.timerCancelled(source, id);
  scheduler.cancelAll = (source) => host.timerCancelled(source);

  const onEmitted = (event: AnyEventObject): void => host.emitted(event);
  self.on('*', onEmitted);
  // An inspector would hear the same, but XState copies every event for it, which costs a tenth of the machine's time.
  system._sendInspectionEvent = (event) => {
    const actor = event.actorRef as Actor<AnyActorLogic>;
    if (event.type === '@xstate.microstep')
      host.transitioned(actor, event._transitions, event.snapshot as AnyMachineSnapshot);
    else if (event.type === '@xstate.actor' && isMachine(actor.logic)) actor.on('*', onEmitted);
    refuseUnrecorded(event, host);
    inspect(event);
  };
  return scope;
}

/** A machine whose promise actors are stand-ins that a `Host` settles, and whose named guards report their results. */
export class SealedMachine {
  readonly #machine: AnyStateMachine;
  /** Guards are not told which actor asks. XState works synchronously, so the host at work is the one that asks. */
  #host: Host | undefined;

  constructor(machine: AnyStateMachine) {
    const sealed = this.#seal(machine);
    const { getInitialSnapshot, restoreSnapshot } = sealed;
    // These two are the first to see a new actor system, before any child is made or any transition taken.
    sealed.getInitialSnapshot = (scope, input) => getInitialSnapshot(connect(scope, this.#host as Host), input);
    sealed.restoreSnapshot = (snapshot, scope) => restoreSnapshot(snapshot, connect(scope, this.#host as Host));
    this.#machine = sealed;
  }

  /** Everything that makes the machine move goes through here. */
  drive<T>(host: Host, work: () => T): T {
    const outer = this.#host;
    this.#host = host;
    try {
      return work();
    } finally {
      this.#host = outer;
    }
  }

  start(host: Host, state: MachineState | undefined, input: FlowInput): AnyActorRef {
    return this.drive(host, () => {
      const root = createActor(this.#machine, {
        id: this.#machine.id,
        input,
        inspect: host.inspect,
        snapshot: state && toXState(state),
      });
      root.subscribe({ error: (error) => host.failed(error) });
      return root.start();
    });
  }

  #seal(machine: AnyStateMachine): AnyStateMachine {
    const actors = Object.entries(actorsOf(machine)).map(([name, logic]) => [
      name,
      isMachine(logic) ? this.#seal(logic) : this.#standIn(name, callDefinitionOf(logic) as CallDefinition),
    ]);
    const guards = Object.entries(machine.implementations.guards).map(([name, guard]) => [
      name,
      typeof guard === 'function' ? this.#reporting(name, guard as Guard) : guard,
    ]);
    return machine.provide({ actors: Object.fromEntries(actors), guards: Object.fromEntries(guards) });
  }

  #reporting(name: string, guard: Guard): Guard {
    const report = (passed: boolean): boolean => {
      if ((passed as unknown) instanceof Promise)
        throw new TypeError(`The guard "${name}" is async, so it would always pass. Do the work in a task().`);
      this.#host?.guardEvaluated(name, Boolean(passed));
      return passed;
    };
    const { check } = guard;
    if (!check) return (args, params) => report(guard(args, params));
    // `and`, `or`, `not` and `stateIn` are empty functions whose `check` does the work.
    return Object.assign(() => false, guard, { check: (...args: unknown[]) => report(check(...args)) });
  }

  #standIn(name: string, definition: CallDefinition): AnyActorLogic {
    return {
      getInitialSnapshot: (_scope, input): StandInState => ({ status: 'active', input }),
      start: (state: StandInState, { self }) => {
        if (state.status !== 'active' || state.effectId) return;
        state.effectId = this.#host?.callStarted(self, name, definition, state.input);
      },
      transition: (state: StandInState, event: AnyEventObject, { self }): StandInState => {
        if (state.status !== 'active') return state;
        if (event.type === 'xstate.stop') {
          this.#host?.callStopped(self);
          return { status: 'stopped' };
        }
        if (event.type !== settleEvent) return state;
        const outcome: Outcome = event.outcome;
        return outcome.ok ? { status: 'done', output: outcome.output } : { status: 'error', error: outcome.error };
      },
      getPersistedSnapshot: ({ status, effectId }: StandInState) =>
        ({ status, effectId }) as unknown as XStateSnapshot<unknown>,
      restoreSnapshot: (state) => state,
    };
  }
}

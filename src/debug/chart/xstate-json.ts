import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import type { Flow } from '../../runtime/flow.js';
import { xstateEvents } from '../../runtime/xstate-internals.js';
import { guardName } from './labels.js';

type Config = Record<string, unknown>;

/**
 * A flow's machine as the JSON that `createMachine` takes and Stately's editor imports. Guards, actions and actors
 * appear by name, and a child machine as the name of an invoked actor.
 */
export function chartToXState(flow: Flow): Config {
  return stateConfig(flow.machine.root);
}

function stateConfig(node: AnyStateNode): Config {
  const remaining = new Map(node.transitions);
  const take = (event: string): Config[] | undefined => {
    const transitions = remaining.get(event);
    remaining.delete(event);
    return transitions?.map(transitionConfig);
  };
  const delays = new Map(node.after.map(({ delay, eventType }) => [delay, eventType]));
  return withoutEmpty({
    id: node.parent ? node.config.id : node.id,
    type: node.type === 'atomic' || node.type === 'compound' ? undefined : node.type,
    description: node.description,
    tags: node.tags,
    history: node.history || undefined,
    target: node.config.target,
    initial: node.type === 'compound' ? node.initial.target[0]?.key : undefined,
    entry: actionNames(node.config.entry),
    exit: actionNames(node.config.exit),
    invoke: node.invoke.map(({ id, src }) =>
      withoutEmpty({ id, src, onDone: take(xstateEvents.actorDone + id), onError: take(xstateEvents.actorError + id) }),
    ),
    onDone: take(xstateEvents.stateDone + node.id),
    after: Object.fromEntries([...delays].map(([delay, event]) => [delay, take(event)])),
    // This must come after the fields above, because it gets the transitions that they have not taken.
    on: Object.fromEntries([...remaining.keys()].map((event) => [event, take(event)])),
    always: node.always?.map(transitionConfig),
    states: Object.fromEntries(Object.entries(node.states).map(([key, state]) => [key, stateConfig(state)])),
  });
}

function transitionConfig({ target = [], guard, actions, reenter, description }: AnyTransitionDefinition): Config {
  const targets = target.map(({ id }) => `#${id}`);
  return withoutEmpty({
    target: targets.length === 1 ? targets[0] : targets,
    guard: guard && { type: guardName(guard) },
    actions: actionNames(actions),
    reenter: reenter || undefined,
    description,
  });
}

/** An inline action is a function, and has no name to show. */
function actionNames(actions: unknown): Config[] {
  return [actions ?? []]
    .flat()
    .filter((action) => typeof action !== 'function')
    .map((action) => ({ type: typeof action === 'string' ? action : (action as { type: string }).type }));
}

function withoutEmpty(config: Config): Config {
  const isEmpty = (value: unknown): boolean =>
    value === undefined || (value instanceof Object && !Object.keys(value).length);
  return Object.fromEntries(Object.entries(config).filter(([, value]) => !isEmpty(value)));
}

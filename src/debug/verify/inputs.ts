import { type CallDefinition, findCall, qualifiedName } from '../../runtime/actors.js';
import type { Flow } from '../../runtime/flow.js';
import { messageEvent } from '../../runtime/message.js';
import { timerKey } from '../../runtime/snapshot.js';
import type { EffectEntry, TurnEvent } from '../../runtime/trace.js';
import type { Samples } from './samples.js';
import { type SearchNode, timerIdentity, timersAhead, withoutSeedsAndTimes } from './search-node.js';

/** A state that is entered again and again can pile up late effects. Past this many, only their outcomes are tried. */
const defaultLateEffects = 2;

/** Something that can start the next turn. */
export interface TurnInput {
  /** The same for the same input at every node with one key. */
  name: string;
  event: TurnEvent;
  /** For a message that is one of the choices on offer, a name that is the same in every language. */
  button?: string;
  /** The earliest time for it. */
  dueAt?: number;
  /** The late effect whose outcome it brings. */
  settles?: EffectEntry;
}

export function inputsAt(flow: Flow, samples: Samples, node: SearchNode, language?: string): TurnInput[] {
  const outcomesOf = (effect: EffectEntry, label: string): TurnInput[] =>
    samples.outcomes(effect, findCall(flow.machine, effect) as CallDefinition).map((outcome, index) => ({
      name: `${label} ${index}`,
      event: { type: 'outcome', effectId: effect.id, name: effect.name, outcome },
    }));
  const late = node.late.flatMap((effect) =>
    outcomesOf(effect, `late ${qualifiedName(effect)}`).map((input) => ({ ...input, settles: effect })),
  );
  if (node.late.length > (flow.verify?.lateEffects ?? defaultLateEffects)) return late.map(numberRepeats());

  const { snapshot, timers, awaited, choices } = node;
  const texts = new Set([...samples.messages(snapshot?.machine), ...choices]);
  const messages = [false, true].flatMap((stale) =>
    [...texts].map(
      (text): TurnInput => ({
        name: withoutSeedsAndTimes(`${stale ? 'stale' : 'fresh'} ${text}`),
        event: messageEvent({ text, ...(language && { language }) }, stale, undefined),
        ...(choices.includes(text) && { button: `${stale} ${choices.indexOf(text)}` }),
      }),
    ),
  );
  // Only a message can start a conversation.
  if (!snapshot) return messages;
  return [
    ...messages,
    ...awaited.flatMap((effect) => outcomesOf(effect, `outcome ${effect.actor ?? ''}/${effect.name}`)),
    ...samples.events.map(
      (event, index): TurnInput => ({ name: `event ${index}`, event: { type: 'dispatch', event } }),
    ),
    ...timers
      .filter((timer) => !timersAhead(timer, timers).length)
      .map(
        (set): TurnInput => ({
          name: withoutSeedsAndTimes(`timer ${timerIdentity(set)}`),
          event: { type: 'timer', key: timerKey(set.timer) },
          dueAt: set.timer.dueAt,
        }),
      ),
    ...late,
  ].map(numberRepeats());
}

/** Two effects or delayed events may be alike in all but their ids. */
function numberRepeats(): (input: TurnInput) => TurnInput {
  const counts = new Map<string, number>();
  return (input) => {
    const earlier = counts.get(input.name) ?? 0;
    counts.set(input.name, earlier + 1);
    return earlier ? { ...input, name: `${input.name} #${earlier}` } : input;
  };
}

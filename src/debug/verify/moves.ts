import { type CallDefinition, findCall } from '../../runtime/actors.js';
import type { Flow } from '../../runtime/flow.js';
import { timerKey } from '../../runtime/snapshot.js';
import type { EffectEntry, TurnEvent } from '../../runtime/trace.js';
import { withoutSeedsAndTimes } from './moment.js';
import type { Position } from './position.js';
import type { Samples } from './samples.js';
import { timerIdentity, timersAhead } from './timers.js';

/** A state that is left and entered again can pile up effects without end. Past this many, one reports back first. */
const mostLateEffects = 2;

/** Something that can set off the next turn. */
export interface Move {
  /** The same for the same move at every position with one key. */
  name: string;
  event: TurnEvent;
  /** The earliest time for it. */
  dueAt?: number;
  /** The late effect whose outcome it brings. */
  settles?: EffectEntry;
}

export function movesAt(flow: Flow, samples: Samples, position: Position): Move[] {
  const outcomesOf = (effect: EffectEntry, label: string): Move[] =>
    samples
      .outcomes(effect.name, findCall(flow.machine, effect) as CallDefinition, effect.input)
      .map((outcome, index) => ({
        name: `${label} ${index}`,
        event: { type: 'outcome', effectId: effect.id, name: effect.name, outcome },
      }));
  const late = position.late.flatMap((effect) =>
    outcomesOf(effect, `late ${effect.name}`).map((move) => ({ ...move, settles: effect })),
  );
  if (position.late.length > mostLateEffects) return late.map(numberRepeats());

  const { snapshot, timers, awaited, choices } = position;
  const texts = new Set([...samples.messages(snapshot?.machine.value), ...choices]);
  const messages = [false, true].flatMap((stale) =>
    [...texts].map(
      (text): Move => ({
        name: withoutSeedsAndTimes(`${stale ? 'stale' : 'fresh'} ${text}`),
        event: { type: 'message', text, stale, locale: 'en' },
      }),
    ),
  );
  // Only a message can start a conversation.
  if (!snapshot) return messages;
  return [
    ...messages,
    ...awaited.flatMap((effect) => outcomesOf(effect, `outcome ${effect.actor ?? ''}/${effect.name}`)),
    ...samples.events.map((event, index): Move => ({ name: `event ${index}`, event: { type: 'dispatch', event } })),
    ...timers
      .filter((timer) => !timersAhead(timer, timers).length)
      .map(
        (set): Move => ({
          name: withoutSeedsAndTimes(`timer ${timerIdentity(set)}`),
          event: { type: 'timer', key: timerKey(set.timer) },
          dueAt: set.timer.dueAt,
        }),
      ),
    ...late,
  ].map(numberRepeats());
}

/** Two effects or delayed events may be alike in all but their ids. */
function numberRepeats(): (move: Move) => Move {
  const counts = new Map<string, number>();
  return (move) => {
    const earlier = counts.get(move.name) ?? 0;
    counts.set(move.name, earlier + 1);
    return earlier ? { ...move, name: `${move.name} #${earlier}` } : move;
  };
}

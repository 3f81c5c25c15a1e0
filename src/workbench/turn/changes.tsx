import type { ReactNode } from 'react';
import type { Change } from '../../debug/changes.js';
import type { Explanation } from '../../debug/explain/explanation.js';
import { counted, delayName } from '../parts/names.js';
import { Time } from '../parts/time.js';
import { Value } from '../parts/value.js';
import { Section } from './section.js';

export function ContextChanges({ changes }: { changes: Change[] | null }): ReactNode {
  return (
    <Section title="Context" note={changes ? counted(changes.length, 'change') : undefined} open>
      {!changes && <p className="aside">The turn before has been pruned, so there is nothing to compare with.</p>}
      <ul className="changes">
        {changes?.map(({ path, before, after }) => (
          <li key={path}>
            <code>{path}</code>
            {before !== undefined && (
              <del>
                <Value of={before} />
              </del>
            )}
            {after !== undefined && (
              <ins>
                <Value of={after} />
              </ins>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function TimerChanges({ explanation: { timersSet, timersCancelled } }: { explanation: Explanation }): ReactNode {
  if (!timersSet.length && !timersCancelled.length) return null;
  return (
    <Section title="Timers" open>
      <ul className="changes">
        {timersCancelled.map(({ actor, id }) => (
          <li key={`${actor}/${id}`}>
            <code>{delayName(id)}</code> cancelled
          </li>
        ))}
        {timersSet.map(({ actor, id, dueAt }) => (
          <li key={`${actor}/${id}`}>
            <code>{delayName(id)}</code> set for <Time at={dueAt} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

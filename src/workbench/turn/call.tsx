import type { ReactNode } from 'react';
import type { Outcome } from '../../../machines/protocol.js';
import type { TaskEntry } from '../../runtime/trace.js';
import { Button } from '../parts/button.js';
import { counted } from '../parts/names.js';
import { Value } from '../parts/value.js';

interface CallProps {
  kind: 'task' | 'effect' | 'event';
  name: string;
  note?: string;
  children: ReactNode;
}

/** A card for a task, an effect or a dispatched event. */
export function Call({ kind, name, note, children }: CallProps): ReactNode {
  return (
    <details className="call" data-kind={kind} aria-label={`${kind} ${name}`} open>
      <summary>
        {kind} <strong>{name}</strong>
        <span>{note}</span>
      </summary>
      {children}
    </details>
  );
}

export function TaskCall({ task, onEdit }: { task: TaskEntry; onEdit(): void }): ReactNode {
  const { name, input, outcome, ms, usage } = task;
  const tokens = usage ? `${counted(usage.inputTokens + usage.outputTokens, 'token')} · ` : '';

  return (
    <Call kind="task" name={name} note={`${tokens}${Math.round(ms).toLocaleString('en')} ms`}>
      <Field name="Input" value={input} />
      <Result outcome={outcome} />
      <Button icon="fork" look="quiet" onClick={onEdit}>
        Fork with another outcome…
      </Button>
    </Call>
  );
}

export function Result({ outcome }: { outcome: Outcome }): ReactNode {
  return outcome.ok ? <Field name="Output" value={outcome.output} /> : <Field name="Error" value={outcome.error} />;
}

export function Field({ name, value }: { name: string; value: unknown }): ReactNode {
  return (
    <div className="call-field" data-name={name}>
      <h4>{name}</h4>
      <div>
        <Value of={value} />
      </div>
    </div>
  );
}

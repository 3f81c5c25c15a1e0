import { type ReactNode, useState } from 'react';
import type { Outcome } from '../../../machines/protocol.js';
import type { StoredTurn } from '../../engine/stored-turn.js';
import type { TaskEntry } from '../../runtime/trace.js';
import { Button } from '../parts/button.js';
import { JsonDialog } from '../parts/json-dialog.js';
import { counted } from '../parts/names.js';
import { outcomeChoices } from '../parts/outcome-choices.js';
import { Value } from '../parts/value.js';
import { useWorkbench } from '../state/use-workbench.js';

interface CallProps {
  kind: 'task' | 'effect' | 'event';
  name: string;
  note?: string;
  children: ReactNode;
}

/** A card for something that crossed the machine's border. */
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

export function TaskCall({ task, turn }: { task: TaskEntry; turn: StoredTurn }): ReactNode {
  const { forkWithOutcome } = useWorkbench();
  const [isEditing, setEditing] = useState(false);
  const { name, input, outcome, ms, usage } = task;
  const place = turn.trace.filter(({ type }) => type === 'task').indexOf(task);
  const tokens = usage ? `${counted(usage.inputTokens + usage.outputTokens, 'token')} · ` : '';

  return (
    <Call kind="task" name={name} note={`${tokens}${Math.round(ms).toLocaleString('en')} ms`}>
      <Field name="Input" value={input} />
      <Result outcome={outcome} />
      <Button icon="fork" look="quiet" onClick={() => setEditing(true)}>
        Fork with another outcome…
      </Button>
      {isEditing && (
        <JsonDialog
          title={`What if ${name} had ended otherwise?`}
          hint={`Turn ${turn.seq} is taken again in a fork, with this outcome. The stored conversation stays as it is.`}
          action="Fork"
          choices={outcomeChoices(outcome, (edited) => forkWithOutcome(turn.seq, place, edited))}
          onClose={() => setEditing(false)}
        />
      )}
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

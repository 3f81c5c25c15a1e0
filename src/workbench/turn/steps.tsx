import { describeState } from '../../runtime/snapshot.js';
import './steps.css';
import type { ReactNode } from 'react';
import type { ExplainedTurn, GuardResult } from '../../debug/explain/explanation.js';
import type { TaskEntry, TraceEntry, TransitionEntry, TurnEvent } from '../../runtime/trace.js';
import { Icon } from '../parts/icon.js';
import { delayName } from '../parts/names.js';
import { Value } from '../parts/value.js';
import { Call, Field, Result, TaskCall } from './call.js';

type Step = Exclude<TraceEntry, { type: 'guard' }> | { type: 'guards'; results: GuardResult[] };

interface StepsProps {
  turn: ExplainedTurn;
  onEdit(task: TaskEntry): void;
}

/** The turn's trace from top to bottom, as it happened. */
export function Steps({ turn, onEdit }: StepsProps): ReactNode {
  return (
    <ol className="steps">
      <li data-step="event">
        <Cause event={turn.event} />
      </li>
      {stepsOf(turn.trace).map((step, place) => (
        <li key={place} data-step={step.type}>
          <StepBody step={step} onEdit={onEdit} />
        </li>
      ))}
    </ol>
  );
}

function stepsOf(trace: TraceEntry[]): Step[] {
  const steps: Step[] = [];
  for (const entry of trace) {
    const last = steps.at(-1);
    if (entry.type !== 'guard') steps.push(entry);
    else if (last?.type !== 'guards') steps.push({ type: 'guards', results: [entry] });
    else last.results = [...last.results.filter((result) => !isRepeatedBy(entry, result)), entry];
  }
  return steps;
}

/** A guard that is part of several others is asked for each of them, and shown once. */
function isRepeatedBy(later: GuardResult, { name, passed }: GuardResult): boolean {
  return later.name === name && later.passed === passed;
}

function Cause({ event }: { event: TurnEvent }): ReactNode {
  switch (event.type) {
    case 'message':
      return <p>{event.stale ? 'A stale message arrived' : 'A message arrived'}</p>;
    case 'timer':
      return <TimerFired timer={event.key} />;
    case 'dispatch':
      return (
        <Call kind="event" name={event.event.type}>
          <Value of={event.event} />
        </Call>
      );
    case 'outcome':
      return (
        <Call kind="effect" name={event.name} note="ended">
          <Result outcome={event.outcome} />
        </Call>
      );
  }
}

function StepBody({ step, onEdit }: { step: Step; onEdit: StepsProps['onEdit'] }): ReactNode {
  switch (step.type) {
    case 'guards':
      return <Guards results={step.results} />;
    case 'transition':
      return <Transition entry={step} />;
    case 'task':
      return <TaskCall task={step} onEdit={() => onEdit(step)} />;
    case 'timer':
      return <TimerFired timer={step.key} />;
    case 'effect':
      return (
        <Call kind="effect" name={step.name} note="after the commit">
          <Field name="Input" value={step.input} />
        </Call>
      );
    case 'record':
      return (
        <details className="record">
          <summary>Wrote a record</summary>
          <Value of={step.record} />
        </details>
      );
  }
}

function Guards({ results }: { results: GuardResult[] }): ReactNode {
  return (
    <ul className="guards">
      {results.map(({ name, passed }, place) => (
        <li key={place} data-passed={passed}>
          <Icon name={passed ? 'check' : 'cross'} />
          {name}
          <span className="unseen">{passed ? ' passed' : ' did not pass'}</span>
        </li>
      ))}
    </ul>
  );
}

function Transition({ entry: { actor, state } }: { entry: TransitionEntry }): ReactNode {
  return (
    <p>
      <strong>{describeState(state)}</strong>
      {actor && ` in ${actor}`}
    </p>
  );
}

function TimerFired({ timer }: { timer: string }): ReactNode {
  return <p>The timer {delayName(timer)} fired</p>;
}

import type { ReactNode } from 'react';
import type { ExplainedTurn } from '../../debug/explain/explanation.js';
import { lightingOf } from '../chart/lighting.js';
import { reasonFor, restingState } from '../parts/names.js';
import { shownChart } from '../state/selectors.js';
import { usePage } from '../state/use-workbench.js';

/** What the turn came to and what decided it, in two lines. */
export function Why({ turn }: { turn: ExplainedTurn }): ReactNode {
  const chart = usePage(shownChart);
  const { guards } = turn.explanation;
  const because = reasonFor(turn.explanation);
  const names = new Set([...guards, ...turn.trace.filter((entry) => entry.type === 'task')].map(({ name }) => name));
  const [state] = chart ? lightingOf(chart, turn).current : [];

  return (
    <div className="why">
      <h3>{headline(turn)}</h3>
      {because && (
        <p className="reason">
          because{' '}
          {because.split(/([ ,])/).map((word, place) => (names.has(word) ? <code key={place}>{word}</code> : word))}
        </p>
      )}
      {turn.event.type === 'message' && turn.event.stale && (
        <p className="reason">The message was stale: it answered an earlier prompt.</p>
      )}
      <p className="outcome">
        <code>{restingState(turn)}</code> {state?.description}
      </p>
    </div>
  );
}

function headline({ handled, replies, trace, explanation: { prompt } }: ExplainedTurn): string {
  const effect = trace.find((entry) => entry.type === 'effect');
  if (!handled) return 'Not handled';
  if (prompt === 'opened') return 'Asked a question';
  if (prompt === 'reopened') return 'Asked again';
  if (effect) return `Started ${effect.name}`;
  if (prompt === 'kept') return 'The question stands';
  if (replies.some(({ from }) => from === 'operator')) return 'The operator replied';
  return replies.length ? 'Replied' : 'Said nothing';
}

import type { ChartLine } from './chart.js';
import type { Link } from './links.js';
import { flatten, type Outline, type OutlineTransition } from './outline.js';

export type Caption = Omit<ChartLine, 'x' | 'y'>;

/** Two transitions do not share a line of more characters than this. */
const longestJoinedLine = 34;

/** The lines inside each state: what it invokes, then in order its transitions other than those on `labelled` links. */
export function captionStates(root: Outline, labelled: Link[] = []): (state: Outline) => Caption[] {
  const names = new Map(flatten(root).map(({ id, name }) => [id, name]));
  const ending = ({ targets }: OutlineTransition): string =>
    targets.length ? ` → ${targets.map((id) => names.get(id)).join(' + ')}` : '';

  return (state) => {
    const drawn = labelled.filter(({ source }) => source === state).map(({ target }) => target.id);
    const listed = state.transitions.filter(
      ({ targets }) => !targets.length || targets.some((id) => !drawn.includes(id)),
    );
    const calls = state.invokes.flatMap(({ name, kind }): Caption[] =>
      kind === 'machine' ? [] : [{ kind, text: `${kind}: ${name}`, transitions: [] }],
    );
    return [...calls, ...captionTransitions(listed, ending)];
  };
}

/** Consecutive transitions with the same target share a line: `done, error` or `message [blank | stale]`. */
export function captionTransitions(
  transitions: OutlineTransition[],
  endingOf = (_: OutlineTransition): string => '',
): Caption[] {
  const lines: { label: string; ending: string; members: OutlineTransition[] }[] = [];
  for (const transition of transitions) {
    const ending = endingOf(transition);
    const last = lines.at(-1);
    const label = last?.ending === ending && join(last.label, transition.label);
    if (last && label && label.length + ending.length <= longestJoinedLine) {
      last.label = label;
      last.members.push(transition);
    } else {
      lines.push({ label: transition.label, ending, members: [transition] });
    }
  }
  return lines.map(({ label, ending, members }) => ({
    kind: 'transition',
    text: (label + ending).trim(),
    transitions: members.map(({ id }) => id),
  }));
}

function join(first: string, second: string): string | undefined {
  const [event, guard] = first.split('[');
  const [nextEvent, nextGuard] = second.split('[');
  if (!guard && !nextGuard) return first && second && `${first}, ${second}`;
  return guard && nextGuard && event === nextEvent ? `${first.slice(0, -1)} | ${nextGuard}` : undefined;
}

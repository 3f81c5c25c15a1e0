import type { ChartLine } from './chart.js';
import { flatten, type Outline, type OutlineTransition } from './outline.js';

export type Caption = Omit<ChartLine, 'x' | 'y'>;

export interface Arrow {
  source: Outline;
  target: Outline;
  captions: Caption[];
}

/**
 * Decides which transitions are drawn and which are listed inside their state. Those with no target, and those
 * between a state and one within it, are listed: as arrows they would loop or cross the whole chart.
 */
export function captionChart(root: Outline): { listed: Map<Outline, Caption[]>; arrows: Arrow[] } {
  const states = flatten(root);
  const listed = new Map<Outline, Caption[]>();
  const arrows: Arrow[] = [];

  for (const source of states) {
    const captions = source.invokes.flatMap(({ name, kind }): Caption[] =>
      kind === 'machine' ? [] : [{ kind, text: `${kind}: ${name}`, transitions: [] }],
    );
    captions.push(...source.transitions.filter(({ targets }) => !targets.length).map((one) => caption(one)));
    for (const target of states) {
      const transitions = source.transitions.filter(({ targets }) => targets.includes(target.id));
      if (!transitions.length) continue;
      if (flatten(source).includes(target) || flatten(target).includes(source)) {
        captions.push(...transitions.map((one) => caption(one, target)));
      } else {
        arrows.push({ source, target, captions: transitions.map((one) => caption(one)) });
      }
    }
    listed.set(source, captions);
  }
  return { listed, arrows };
}

function caption({ id, label }: OutlineTransition, target?: Outline): Caption {
  return { kind: 'transition', text: target ? `${label} → ${target.name}` : label, transitions: [id] };
}

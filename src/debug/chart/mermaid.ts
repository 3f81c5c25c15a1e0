import type { Flow } from '../../runtime/flow.js';
import { captionChart } from './captions.js';
import { flatten, type Outline, outlineOf } from './outline.js';

/** A flow as a Mermaid `stateDiagram-v2`, which GitHub draws from a `mermaid` code block. */
export function chartToMermaid(flow: Flow): string {
  const root = outlineOf(flow);
  const { listed, arrows } = captionChart(root);
  // A state's own name may be a Mermaid keyword, or be repeated under another parent.
  const aliases = new Map(flatten(root).map((state, index) => [state, `s${index}`]));

  const declare = (state: Outline): string[] => {
    const alias = aliases.get(state);
    const name = state.kind === 'history' ? `${state.name} (history)` : state.name;
    const text = [name, ...(listed.get(state) ?? []).map(({ text }) => text)].map(escapeText).join('<br>');
    const inside = state.children.flatMap((child, index) => [
      ...(index && state.kind === 'parallel' ? ['--'] : []),
      ...declare(child),
    ]);
    return [
      ...(inside.length ? [`state "${text}" as ${alias} {`, ...indent(inside), '}'] : [`state "${text}" as ${alias}`]),
      ...(state.initial ? [`[*] --> ${alias}`] : []),
      ...(state.kind === 'final' ? [`${alias} --> [*]`] : []),
    ];
  };
  const edges = arrows.map(({ source, target, captions }) => {
    const label = captions.map(({ text }) => escapeText(text)).join('<br>');
    return `${aliases.get(source)} --> ${aliases.get(target)}${label && `: ${label}`}`;
  });
  return ['stateDiagram-v2', ...indent([...declare(root), ...edges]), ''].join('\n');
}

function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** Mermaid's own entity codes, for whatever could be read as its syntax, as Markdown or as HTML. */
function escapeText(text: string): string {
  return text
    .replace(/\p{Cc}/gu, ' ')
    .replace(/["#%&*:;<>\\`{}]|\[(?=\[)|(?<=direction) /gi, (character) => `#${character.charCodeAt(0)};`);
}

import type { Flow } from '../../runtime/flow.js';
import { captionStates, captionTransitions } from './captions.js';
import { linksOf } from './links.js';
import { flatten, type Outline, outlineOf } from './outline.js';

/** A flow as a Mermaid `stateDiagram-v2`, which GitHub draws from a `mermaid` code block. */
export function chartToMermaid(flow: Flow): string {
  const root = outlineOf(flow);
  const links = linksOf(root);
  const captionsOf = captionStates(root, links);
  // A state's own name may be a Mermaid keyword, or be repeated under another parent.
  const aliases = new Map(flatten(root).map((state, index) => [state, `s${index}`]));

  const declare = (state: Outline): string[] => {
    const alias = aliases.get(state);
    const name = state.kind === 'history' ? `${state.name} (history)` : state.name;
    const text = [name, ...captionsOf(state).map(({ text }) => text)].map(escapeText).join('<br>');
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
  const edges = links.map(({ source, target, transitions }) => {
    const label = captionTransitions(transitions)
      .map(({ text }) => escapeText(text))
      .join('<br>');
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

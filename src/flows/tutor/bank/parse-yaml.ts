import { type Document, parseDocument, type Scalar, visit, type YAMLError } from 'yaml';

/** The failsafe schema makes every scalar a string, so `010`, `1.0` and `no` stay as typed. */
export function parseYaml(text: string): Document {
  return parseDocument(text, { schema: 'failsafe', prettyErrors: false, uniqueKeys: false });
}

/** Later errors are mostly echoes of the first. An unknown tag is only a warning, but it drops text: `!= 3`. */
export function firstFault(document: Document): YAMLError | undefined {
  return document.errors[0] ?? document.warnings[0];
}

/** The rest of a line after `name: ` or `- `. */
interface Span {
  start: number;
  text: string;
}

/**
 * YAML forbids much of what a teacher types on one line, such as `call: total({'a': 1})` or `question: Note: ...`.
 * Such a value can only mean itself, so it is hidden from the parser and put back as plain text afterwards.
 */
export function parseLeniently(text: string): Document {
  const strict = parseYaml(text);
  if (!firstFault(strict)) return strict;
  const suspects = forbiddenValues(text);
  // A suspect that does not become a value of its own is a line inside a longer text, where anything is allowed.
  const trial = scalarsByStart(parseYaml(hide(text, suspects)));
  const spans = suspects.filter((span) => trial.get(span.start)?.value === filler(span));
  const document = parseYaml(hide(text, spans));
  const scalars = scalarsByStart(document);
  for (const span of spans) Object.assign(scalars.get(span.start) ?? {}, { value: span.text });
  return document;
}

const pythonFields = ['call', 'expect', 'output', 'wrong'];

function forbiddenValues(text: string): Span[] {
  const lines = text.matchAll(/^(?<lead> *(?:(?:- +)?(?<name>[\w-]+): +|- +))(?<value>\S.*)$/gm);
  return [...lines].flatMap(({ index, groups: { lead = '', name = '', value = '' } = {} }) => {
    const meantAsYaml = /^[[{]/.test(value) ? !pythonFields.includes(name) : /^(['"]).*\1\s*$|^[\w-]+:\s*$/.test(value);
    if (meantAsYaml) return [];
    const line = `name: ${value.trimEnd()}`;
    const fault = firstFault(parseYaml(line));
    // A quote or a bracket that is still open at the end may be closed on a later line.
    return fault && fault.pos[0] < line.length ? [{ start: index + lead.length, text: value.trimEnd() }] : [];
  });
}

function hide(text: string, spans: Span[]): string {
  let hidden = '';
  for (const span of spans) hidden += text.slice(hidden.length, span.start) + filler(span);
  return hidden + text.slice(hidden.length);
}

function filler(span: Span): string {
  return 'x'.repeat(span.text.length);
}

function scalarsByStart(document: Document): Map<number | undefined, Scalar> {
  const scalars = new Map<number | undefined, Scalar>();
  visit(document, { Scalar: (_, scalar) => void scalars.set(scalar.range?.[0], scalar) });
  return scalars;
}

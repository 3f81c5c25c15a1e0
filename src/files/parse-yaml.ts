import { type Document, LineCounter, parseDocument, type Scalar, visit, type YAMLError } from 'yaml';

export interface YamlFile {
  /** What was parsed. The positions in `document` refer to it, and its lines are those of the file. */
  text: string;
  json: boolean;
  document: Document;
  lineAt(offset: number): number;
  /** The first mistake of syntax, with advice on mending it. */
  fault?: { line: number; message: string };
}

/**
 * Parses YAML or JSON, as people type it, into nodes that know their position and their spelling. In `textFields`,
 * a value that starts with a bracket but is not valid YAML is taken as plain text.
 */
export function parseYamlFile(path: string, content: string, textFields: readonly string[]): YamlFile {
  const json = /\.jsonc?$/i.test(path);
  const unixText = withoutFence(content.replace(/\r\n?/g, '\n'));
  const text = json ? blankComments(unixText) : unixText;
  // JSON is YAML too, and the YAML parser keeps the lines and spellings that JSON.parse loses.
  const document = json ? parseYaml(text) : parseLeniently(text, textFields);
  const file = { text, json, document, lineAt: lineFinder(text) };
  const fault = firstFault(document);
  if (!fault) return file;
  const line = file.lineAt(fault.pos[0]);
  const message = json ? explainJson(fault) : explainYaml(fault, text.split('\n')[line - 1] ?? '');
  return { ...file, fault: { line, message } };
}

/** The failsafe schema makes every scalar a string, so `010`, `1.0` and `no` stay as typed. */
function parseYaml(text: string): Document {
  return parseDocument(text, { schema: 'failsafe', prettyErrors: false, uniqueKeys: false });
}

/** Later errors are mostly echoes of the first. An unknown tag is only a warning, but it drops text: `!= 3`. */
function firstFault(document: Document): YAMLError | undefined {
  return document.errors[0] ?? document.warnings[0];
}

/** The rest of a line after `name: ` or `- `. */
interface Span {
  start: number;
  text: string;
}

/**
 * YAML forbids much of what people type on one line, such as `call: total({'a': 1})` or `question: Note: ...`.
 * Such a value can only mean itself, so it is hidden from the parser and put back as plain text afterwards.
 */
function parseLeniently(text: string, textFields: readonly string[]): Document {
  const strict = parseYaml(text);
  if (!firstFault(strict)) return strict;
  const suspects = forbiddenValues(text, textFields);
  // A suspect that does not become a value of its own is a line inside a longer text, where anything is allowed.
  const trial = scalarsByStart(parseYaml(hide(text, suspects)));
  const spans = suspects.filter((span) => trial.get(span.start)?.value === filler(span));
  const document = parseYaml(hide(text, spans));
  const scalars = scalarsByStart(document);
  for (const span of spans) Object.assign(scalars.get(span.start) ?? {}, { value: span.text });
  return document;
}

function forbiddenValues(text: string, textFields: readonly string[]): Span[] {
  const lines = text.matchAll(/^(?<lead> *(?:(?:- +)?(?<name>[\w-]+): +|- +))(?<value>\S.*)$/gm);
  return [...lines].flatMap(({ index, groups: { lead = '', name = '', value = '' } = {} }) => {
    const meantAsYaml = /^[[{]/.test(value) ? !textFields.includes(name) : /^(['"]).*\1\s*$|^[\w-]+:\s*$/.test(value);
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

function explainYaml({ code, message }: YAMLError, line: string): string {
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) return 'This line is indented with a tab. YAML needs spaces.';
  if (/^[ -]*([\w-]+:)?[\u00a0\u3000]/.test(line))
    return 'This line has a non-breaking or full-width space. Retype it.';
  if (code === 'MULTIPLE_DOCS') return 'The file must be one YAML document. Remove this "---".';
  if (/^[\s-]*[\w-]+(：|:\S)/.test(line))
    return 'A field\'s name must be followed by ":" and a space, both half-width.';
  return `${message}. Check the indentation, and that each quote and bracket up to here is closed.`;
}

function explainJson({ message }: YAMLError): string {
  return `This is not valid JSON: ${message}. Check the commas, quotes and brackets up to here.`;
}

/** A file that was copied out of a chat may still have its code fence. The lines keep their numbers. */
function withoutFence(text: string): string {
  return text.replace(/^(\s*)```\w*(\n.*\n)```\s*$/s, '$1$2');
}

/** Editors allow comments in JSON. Spaces take their place, which keeps every position. */
function blankComments(text: string): string {
  return text.replace(/"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[\s\S]*?\*\//g, (match) =>
    match.startsWith('"') ? match : match.replace(/[^\n]/g, ' '),
  );
}

function lineFinder(text: string): (offset: number) => number {
  const lines = new LineCounter();
  for (const { index } of text.matchAll(/(?<=^|\n)/g)) lines.addNewLine(index);
  return (offset) => lines.linePos(offset).line;
}

import { LineCounter, type YAMLError } from 'yaml';
import { BankError } from './bank-error.js';
import { firstFault, parseLeniently, parseYaml } from './parse-yaml.js';
import { Value } from './value.js';

/** Parses YAML or JSON into values that know their line and their spelling. */
export function parseBankFile(path: string, content: string): Value {
  const json = /\.jsonc?$/i.test(path);
  const unixText = withoutFence(content.replace(/\r\n?/g, '\n'));
  const text = json ? blankComments(unixText) : unixText;
  // JSON is YAML too, and the YAML parser keeps the lines and spellings that JSON.parse loses.
  const document = json ? parseYaml(text) : parseLeniently(text);
  const lineAt = lineFinder(text);
  const fault = firstFault(document);
  if (fault) {
    const line = lineAt(fault.pos[0]);
    const message = json ? explainJson(fault) : explainYaml(fault, text.split('\n')[line - 1] ?? '');
    throw new BankError([{ file: path, line, message }]);
  }
  return new Value({ path, text, json, document, lineAt }, document.contents, 'the file', 0);
}

function explainYaml({ code, message }: YAMLError, line: string): string {
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) return 'This line is indented with a tab. YAML needs spaces.';
  if (/^[ -]*([\w-]+:)?[\u00a0\u3000]/.test(line))
    return 'This line has a non-breaking or full-width space. Retype it.';
  if (code === 'MULTIPLE_DOCS') return 'A bank is one YAML document. Remove this "---".';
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

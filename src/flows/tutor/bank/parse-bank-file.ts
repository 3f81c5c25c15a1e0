import { LineCounter, parseDocument, type YAMLError } from 'yaml';
import { BankError } from './bank-error.js';
import { Value } from './value.js';

/** Parses YAML or JSON into values that know their line and their spelling. */
export function parseBankFile(path: string, content: string): Value {
  const json = /\.jsonc?$/i.test(path);
  const unixText = content.replace(/\r\n?/g, '\n');
  const text = json ? blankComments(unixText) : unixText;
  const lines = new LineCounter();
  // JSON is YAML too. The failsafe schema makes every scalar a string, so `010`, `1.0` and `no` stay as typed.
  const document = parseDocument(text, {
    schema: 'failsafe',
    lineCounter: lines,
    prettyErrors: false,
    uniqueKeys: false,
  });
  // Later syntax errors are mostly echoes of the first. An unknown tag is only a warning, but it drops text: `!= 3`.
  const [error] = [...document.errors, ...document.warnings];
  if (error) {
    const { line } = lines.linePos(error.pos[0]);
    throw new BankError([{ file: path, line, message: json ? `${error.message}.` : explain(error) }]);
  }
  return new Value({ path, text, json, document, lines }, document.contents, 'the file', 0);
}

function explain({ code, message }: YAMLError): string {
  if (code === 'TAB_AS_INDENT') return 'This line is indented with a tab. YAML needs spaces.';
  if (code === 'MULTIPLE_DOCS') return 'A bank is one YAML document. Remove this "---".';
  return (
    `${message}. Check the indentation. If a value here has ": " in it, or starts with a quote, a bracket or a symbol, ` +
    'write "|" in its place and put it on the next line, indented.'
  );
}

/** Editors allow comments in JSON. Spaces take their place, which keeps every position. */
function blankComments(text: string): string {
  return text.replace(/"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[\s\S]*?\*\//g, (match) =>
    match.startsWith('"') ? match : match.replace(/[^\n]/g, ' '),
  );
}

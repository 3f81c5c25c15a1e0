import { isAlias, isMap, isNode, isScalar, isSeq, type Pair, type Scalar } from 'yaml';
import { parseYamlFile, type YamlFile } from '../../files/parse-yaml.js';
import { type FieldName, readFieldName, readLanguage } from './field-names.js';
import { mistake, type Row } from './rows.js';

const listKeys = /^(?:faqs?|entries|items|questions)$/i;
const entryShape = 'An entry has "questions" and an "answer", and may have an "id" and a "title".';

/** The entries of a YAML or JSON text: a list of them, that list under a key such as `faq`, or each under its id. */
export function readYamlEntries(path: string, content: string): [Row][] {
  const file = parseYamlFile(path, content, ['answer', 'question', 'title']);
  if (file.fault) throw mistake(file.fault.line, file.fault.message);
  const top = file.document.contents;
  const listed = isMap(top)
    ? top.items.find(({ key, value }) => listKeys.test(String(key)) && holdsEntries(value))
    : undefined;
  const stray = isMap(top) && listed && top.items.find((pair) => pair !== listed && !isScalar(pair.value));
  if (stray)
    throw mistake(lineOf(file, stray.key), `"${stray.key}" is outside the list of entries. Indent or remove it.`);
  const entries = listed?.value ?? top;

  if (isSeq(entries)) return entries.items.map((item) => [toRow(file, item, lineOf(file, item))]);
  if (isMap(entries)) {
    return entries.items.map(({ key, value }) => {
      const { line, values } = toRow(file, value, lineOf(file, key));
      return [{ line, values: [...values, { field: 'id', text: String(key) }] }];
    });
  }
  if (entries === null) return [];
  throw mistake(lineOf(file, entries), `expected a list of entries. ${entryShape}`);
}

function holdsEntries(node: unknown): boolean {
  if (isSeq(node)) return node.items.length === 0 || node.items.some(isMap);
  return isMap(node) && node.items.every(({ value }) => isMap(value));
}

function toRow(file: YamlFile, node: unknown, line: number): Row {
  if (!isMap(node)) throw mistake(line, `this is not an entry. ${entryShape}`);
  const keys = new Set<string>();
  const values = node.items.flatMap(({ key, value }) => {
    const name = readFieldName(String(key));
    if (!name) throw mistake(lineOf(file, key), `unknown key "${key}". ${entryShape}`);
    if (keys.has(String(key))) throw mistake(lineOf(file, key), `"${key}" is given twice in one entry.`);
    keys.add(String(key));
    return readValues(file, value, name);
  });
  return { line, values };
}

function readValues(file: YamlFile, written: unknown, name: FieldName): Row['values'] {
  const node = isAlias(written) ? written.resolve(file.document) : written;
  if (node === null) return [];
  const isQuestion = name.field === 'questions';
  if (isScalar(node)) {
    const whole = textOfScalar(file, node);
    // A block of questions has one on each line, perhaps with a dash before it.
    const texts = isQuestion ? whole.split('\n').map((line) => line.replace(/^ *- /, '')) : [whole];
    return texts.map((text) => ({ ...name, text: text.trim() })).filter(({ text }) => text);
  }
  if (isSeq(node) && isQuestion && node.items.every(isScalar)) {
    return node.items.flatMap((item) => readValues(file, item, name));
  }
  if (isMap(node) && !name.language && name.field !== 'id') {
    return node.items.flatMap((pair) => readValues(file, pair.value, { ...name, language: languageOf(file, pair) }));
  }
  const culprit = (isSeq(node) && isQuestion && node.items.find((item) => !isScalar(item))) || written;
  const what = isQuestion ? 'a question' : `the ${name.field}`;
  throw mistake(lineOf(file, culprit), `${what} must be a text. Put quotes around one that has ": " or brackets.`);
}

function languageOf(file: YamlFile, { key }: Pair): string {
  const language = readLanguage(String(key));
  if (language) return language;
  throw mistake(
    lineOf(file, key),
    `"${key}" is not a language. Use a tag such as en or zh-TW, or put the text in quotes.`,
  );
}

function textOfScalar({ text }: YamlFile, { type, value, range }: Scalar): string {
  if (type !== 'PLAIN') return String(value);
  if (value === 'null' || value === '~') return '';
  // YAML takes the end of "We are in unit #5" for a comment. A real comment has a space after its sign.
  const cutOff = /[ \t]+#[^\s#].*/y;
  cutOff.lastIndex = range?.[1] ?? 0;
  return `${value}${cutOff.exec(text)?.[0] ?? ''}`;
}

function lineOf({ lineAt }: YamlFile, node: unknown): number {
  return lineAt((isNode(node) && node.range?.[0]) || 0);
}

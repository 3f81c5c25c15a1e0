import {
  type Alias,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  visit,
} from 'yaml';
import { parseYamlFile } from '../../../files/parse-yaml.js';
import { BankError, readEach } from './bank-error.js';

interface ParsedFile {
  path: string;
  text: string;
  json: boolean;
  aliasTargets: Map<Alias, Node | undefined>;
  lineAt: (offset: number) => number;
}

/** Their values are Python or its output, so a bracket that YAML cannot read is plain text. */
const pythonFields = ['call', 'expect', 'output', 'wrong', 'input', 'prints', 'answer'];

/** Parses YAML or JSON into values that know their line and their spelling. */
export function parseBankFile(path: string, content: string): BankValue {
  const { fault, document, ...file } = parseYamlFile(path, content, pythonFields);
  if (fault) throw new BankError([{ file: path, ...fault }]);
  return new BankValue({ path, aliasTargets: aliasTargets(document), ...file }, document.contents, 'the file', 0);
}

/** `Alias.resolve` searches the whole document each time, which would make loading quadratic. */
function aliasTargets(document: Document): Map<Alias, Node | undefined> {
  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node | undefined>();
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  return targets;
}

/** How a value is written: `a`, `'a'`, after `|`, after `>`, `[a]` or `{a: b}`, or as indented entries. */
type Style = 'plain' | 'quoted' | 'literal' | 'folded' | 'bracketed' | 'nested';

const scalarStyles = {
  PLAIN: 'plain',
  QUOTE_SINGLE: 'quoted',
  QUOTE_DOUBLE: 'quoted',
  BLOCK_LITERAL: 'literal',
  BLOCK_FOLDED: 'folded',
} as const;

/** One value in a bank file. Reading it as the wrong type throws a `BankError` with its file and line. */
export class BankValue {
  private readonly node: Node | undefined;

  constructor(
    private readonly file: ParsedFile,
    node: unknown,
    /** How error messages refer to it, such as `a question` or `"hints"`. */
    readonly label: string,
    private readonly offset: number,
  ) {
    const target = isAlias(node) ? file.aliasTargets.get(node) : node;
    if (isAlias(node) && !target) this.refuse(`starts with "*", which YAML reads as a reference. Put it in quotes.`);
    this.node = isNode(target) ? target : undefined;
  }

  get source(): { file: string; line: number } {
    return { file: this.file.path, line: this.file.lineAt(this.offset) };
  }

  get inJson(): boolean {
    return this.file.json;
  }

  get isList(): boolean {
    return isSeq(this.node);
  }

  get isMap(): boolean {
    return isMap(this.node);
  }

  hasField(name: string): boolean {
    return isMap(this.node) && this.node.items.some(({ key }) => letters(String(key)) === name);
  }

  /** A field's text, in its first locale if it has several. It never throws, so error messages can use it. */
  peek(name: string): string | undefined {
    const field = isMap(this.node) && this.node.items.find(({ key }) => letters(String(key)) === name)?.value;
    const text = isMap(field) ? field.items[0]?.value : field;
    return isScalar(text) ? String(text.value ?? '') : undefined;
  }

  get style(): Style {
    if (isCollection(this.node)) return this.node.flow ? 'bracketed' : 'nested';
    return scalarStyles[(isScalar(this.node) && this.node.type) || 'PLAIN'];
  }

  /** Exactly what the file has, quotes and brackets included. */
  get spelling(): string {
    const [start, end] = this.node?.range ?? [0, 0];
    return this.file.text.slice(start, end);
  }

  /** Whether a `#` ends the value on its line. */
  get endsAtComment(): boolean {
    const [, end, endOfComment] = this.node?.range ?? [0, 0, 0];
    return this.style === 'plain' && /^[ \t]*#/.test(this.file.text.slice(end, endOfComment));
  }

  /** The value is missing or `null`. Only as an `expect` is `null` a value, None. */
  get isAbsent(): boolean {
    return this.spelling === '' || (this.spelling === 'null' && this.label.toLowerCase() !== '"expect"');
  }

  refuse(complaint: string): never {
    const message = `${this.label} ${complaint}`;
    throw new BankError([{ ...this.source, message: message.charAt(0).toUpperCase() + message.slice(1) }]);
  }

  /** Text that is not blank, without the space at its end. */
  text(): string {
    const text = this.rawText().trimEnd();
    return text === '' ? this.refuse('is empty.') : text;
  }

  rawText(): string {
    if (isCollection(this.node)) this.refuse('must be text. If it has ": " in it or starts with a bracket, quote it.');
    const text = isScalar(this.node) ? String(this.node.value ?? '') : '';
    if (/[^\P{Cc}\n\r\t]/u.test(text)) this.refuse('has a control character in it. For a backslash, write two.');
    return text.replace(/\r\n?/g, '\n');
  }

  /** The items of a list. A single value is read as a list of one. */
  items(label: string): BankValue[] {
    if (!isSeq(this.node)) return [new BankValue(this.file, this.node, label, this.offset)];
    return this.node.items.map((item) => new BankValue(this.file, item, label, this.offsetOf(item)));
  }

  /** The fields that have a value. Their names may differ from `known` in case and punctuation only. */
  fields<const TName extends string>(known: readonly TName[]): Partial<Record<TName, BankValue>> {
    if (!isMap(this.node)) this.refuse(`must have fields, written as "name: value". They are: ${known.join(', ')}.`);
    const fields: Partial<Record<TName, BankValue>> = {};
    const lines = new Map<TName, number>();
    readEach(this.node.items, ({ key, value }) => {
      const typed = isScalar(key) ? String(key.value) : String(key);
      const field: BankValue = new BankValue(this.file, value, `"${typed}"`, this.offsetOf(key));
      const name = known.find((candidate) => letters(candidate) === letters(typed));
      if (!name) field.refuse(`is not a field of ${this.label}. ${suggestField(typed, known)}`);
      if (lines.has(name)) field.refuse(`is given twice; the first is on line ${lines.get(name)}.`);
      lines.set(name, field.source.line);
      if (!field.isAbsent) fields[name] = field;
    });
    return fields;
  }

  private offsetOf(node: unknown): number {
    return (isNode(node) ? node.range?.[0] : undefined) ?? this.offset;
  }
}

function letters(name: string): string {
  return name.toLowerCase().replace(/[-_\s]/g, '');
}

/** What other quiz formats call a field. Spelling alone would lead from "output" to "input". */
const otherNames: Record<string, string[]> = {
  choices: ['options', 'alternatives'],
  answer: ['correct', 'correctanswer'],
  prints: ['output', 'stdout'],
  input: ['stdin'],
  cases: ['tests'],
};

/** What to tell someone who typed a field that does not exist. */
function suggestField(typed: string, known: readonly string[]): string {
  if (typed.includes('：')) return 'Its colon is the full-width "："; YAML needs ":" and a space.';
  const meant = known.find((name) => otherNames[name]?.includes(letters(typed)));
  if (meant) return `Did you mean "${meant}"?`;
  const [closest] = known
    .map((name) => ({ name, likeness: likeness(typed.toLowerCase(), name.toLowerCase()) }))
    .sort((a, b) => b.likeness - a.likeness);
  if (closest && closest.likeness >= 0.5) return `Did you mean "${closest.name}"?`;
  return `The fields are: ${known.join(', ')}. If this is text with ": " in it, quote it.`;
}

/** Dice's coefficient over pairs of neighbouring letters: 1 for the same word, 0 for nothing in common. */
function likeness(a: string, b: string): number {
  const [first, second] = [letterPairs(a), letterPairs(b)];
  return (2 * first.filter((pair) => second.includes(pair)).length) / (first.length + second.length);
}

function letterPairs(word: string): string[] {
  const padded = ` ${word} `;
  return Array.from({ length: padded.length - 1 }, (_, index) => padded.slice(index, index + 2));
}

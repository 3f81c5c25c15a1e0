import { type Document, isAlias, isCollection, isMap, isNode, isScalar, isSeq, type Node } from 'yaml';
import { BankError, readEach } from './bank-error.js';
import { suggestField } from './suggest-field.js';

interface ParsedFile {
  path: string;
  text: string;
  json: boolean;
  document: Document;
  lineAt: (offset: number) => number;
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

/** One value in a bank file. Reading it as something that it is not throws a `BankError` with its file and line. */
export class Value {
  private readonly node: Node | undefined;

  constructor(
    private readonly file: ParsedFile,
    node: unknown,
    /** What messages call it. */
    readonly label: string,
    private readonly offset: number,
  ) {
    const target = isAlias(node) ? node.resolve(file.document) : node;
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

  /** Nothing was written, or what a program writes for nothing. As an `expect`, that word is a value: None. */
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

  /** The items of a list. Anything else is a list of one. */
  items(label: string): Value[] {
    if (!isSeq(this.node)) return [new Value(this.file, this.node, label, this.offset)];
    return this.node.items.map((item) => new Value(this.file, item, label, this.offsetOf(item)));
  }

  /** The fields that have a value. Their names may differ from `known` in case and punctuation only. */
  fields<const TName extends string>(known: readonly TName[]): Partial<Record<TName, Value>> {
    if (!isMap(this.node)) this.refuse(`must have fields, written as "name: value". They are: ${known.join(', ')}.`);
    const fields: Partial<Record<TName, Value>> = {};
    const lines = new Map<TName, number>();
    readEach(this.node.items, ({ key, value }) => {
      const typed = isScalar(key) ? String(key.value) : String(key);
      const field: Value = new Value(this.file, value, `"${typed}"`, this.offsetOf(key));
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

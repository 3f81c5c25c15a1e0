import { readNumber, readString, type Token, tokenize } from './literal-tokens.js';

/** Plain Python data, in a form where two values are `==` exactly if their keys are the same and neither holds a NaN. */
export interface PlainValue {
  key: string;
  holdsNan: boolean;
}

const maxDepth = 200;
const constants = new Map([
  ['None', 'None'],
  ['True', '1'],
  ['False', '0'],
]);

export function equalValues(one: PlainValue, other: PlainValue): boolean {
  return one.key === other.key && !one.holdsNan;
}

/**
 * Reads what `ast.literal_eval` reads, and also `inf`, `nan`, `float('inf')` and `frozenset({...})`.
 * This happens here rather than in Python, so that expected values stay out of the learner's reach.
 */
export function readLiteral(source: string): PlainValue {
  try {
    return new LiteralReader(tokenize(source)).read();
  } catch (cause) {
    const shown = JSON.stringify(source.slice(0, 60));
    throw new SyntaxError(`${shown} is not a Python literal: ${(cause as Error).message}`, { cause });
  }
}

class LiteralReader {
  readonly #tokens: Token[];
  #position = 0;
  #depth = 0;
  #holdsNan = false;

  constructor(tokens: Token[]) {
    this.#tokens = tokens;
  }

  read(): PlainValue {
    if (this.#peek().type === 'end') throw new Error('it is empty');
    return { key: this.#tupleOrValue(''), holdsNan: this.#holdsNan };
  }

  #value(): string {
    const { type, text } = this.#peek();
    if (type === 'string') return this.#strings();
    if (type === 'number' || text === '-' || text === '+') return this.#number();
    if (this.#accept('(')) return this.#tupleOrValue(')');
    if (this.#accept('[')) return `[${this.#items(']', () => this.#value())}]`;
    if (this.#accept('{')) return this.#setOrDict();
    if (this.#accept('set') || this.#accept('frozenset')) return this.#setCall();
    if (this.#accept('float')) return this.#floatCall(1);
    const constant = constants.get(text);
    if (constant === undefined) throw this.#unexpected();
    this.#position += 1;
    return constant;
  }

  #items<Item>(closing: string, readItem: () => Item): Item[] {
    if (++this.#depth > maxDepth) throw new Error('it is nested too deeply');
    const items: Item[] = [];
    while (!this.#accept(closing)) {
      items.push(readItem());
      if (this.#peek().text !== closing) this.#expect(',');
    }
    this.#depth -= 1;
    return items;
  }

  #tupleOrValue(closing: string): string {
    const items = this.#items(closing, () => this.#value());
    const endsInComma = this.#tokens[this.#position - 2]?.text === ',';
    return items.length === 1 && !endsInComma ? items.join() : `(${items})`;
  }

  #setOrDict(): string {
    const entries = this.#items('}', () => [this.#value(), this.#accept(':') ? this.#value() : undefined] as const);
    const pairs = entries.filter(([, value]) => value !== undefined);
    if (pairs.length === entries.length) return `{${[...new Map(pairs)].map((pair) => pair.join(':')).sort()}}`;
    if (pairs.length > 0) throw new Error('it mixes a set and a dictionary');
    return `set{${[...new Set(entries.map(([member]) => member))].sort()}}`;
  }

  #setCall(): string {
    this.#expect('(');
    const [members = 'set{}', ...extra] = this.#items(')', () => this.#value());
    if (!members.startsWith('set{') || extra.length > 0) throw new Error('write a set as {1, 2} or set()');
    return members;
  }

  #floatCall(sign: number): string {
    this.#expect('(');
    const name = /^(['"])([+-]?)(inf|nan)(?:inity)?\1$/i.exec(this.#peek().text);
    if (!name) throw this.#unexpected();
    this.#position += 1;
    this.#expect(')');
    const magnitude = name[3]?.toLowerCase() === 'inf' ? Number.POSITIVE_INFINITY : Number.NaN;
    return this.#numberKey(name[2] === '-' ? -sign * magnitude : sign * magnitude);
  }

  #number(): string {
    const sign = this.#sign() ?? 1;
    if (this.#accept('float')) return this.#floatCall(sign);
    const first = this.#magnitude(sign);
    if (first.imaginary) return this.#complexKey(0, first.value);
    const secondSign = this.#sign();
    if (secondSign === undefined) return this.#numberKey(first.value);
    const second = this.#magnitude(secondSign);
    if (!second.imaginary) throw new Error('it is a calculation');
    return this.#complexKey(Number(first.value), second.value);
  }

  #sign(): number | undefined {
    if (this.#accept('-')) return -1;
    return this.#accept('+') ? 1 : undefined;
  }

  #magnitude(sign: number): ReturnType<typeof readNumber> {
    if (this.#peek().type !== 'number') throw this.#unexpected();
    const { value, imaginary } = readNumber(this.#next().text);
    return { value: sign < 0 ? -value : value, imaginary };
  }

  #complexKey(real: number, imaginary: number | bigint): string {
    return imaginary === 0 ? this.#numberKey(real) : `complex(${this.#numberKey(real)},${this.#numberKey(imaginary)})`;
  }

  /** A whole float gets the key of the integer that it is exactly, so 1.0 == 1 but 1e23 != 10**23, as in Python. */
  #numberKey(value: number | bigint): string {
    if (Number.isNaN(value)) this.#holdsNan = true;
    return typeof value === 'bigint' || Number.isInteger(value) ? BigInt(value).toString(16) : `float(${value})`;
  }

  #strings(): string {
    const parts: ReturnType<typeof readString>[] = [];
    while (this.#peek().type === 'string') parts.push(readString(this.#next().text));
    const bytes = parts.some((part) => part.bytes);
    if (parts.some((part) => part.bytes !== bytes)) throw new Error('it mixes bytes and text');
    return (bytes ? 'b' : '') + JSON.stringify(parts.map((part) => part.value).join(''));
  }

  #peek(): Token {
    return this.#tokens[this.#position] ?? { type: 'end', text: '' };
  }

  #next(): Token {
    const token = this.#peek();
    this.#position += 1;
    return token;
  }

  #accept(text: string): boolean {
    const found = this.#peek().text === text;
    if (found) this.#position += 1;
    return found;
  }

  #expect(text: string): void {
    if (!this.#accept(text)) throw this.#unexpected();
  }

  #unexpected(): Error {
    const { type, text } = this.#peek();
    if (type === 'end') return new Error('it ends too early');
    return new Error(`unexpected ${text.slice(0, 20)}${type === 'name' ? ' (text needs quotes)' : ''}`);
  }
}

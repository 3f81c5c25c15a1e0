import { readNumber, readString, type Token, tokenize } from './literal-tokens.js';

import { dictionary, type PlainValue, scalar, sequence, set } from './plain-value.js';

const maxDepth = 200;
const constants = new Map([
  ['None', scalar('None')],
  ['True', scalar(1n)],
  ['False', scalar(0n)],
]);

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

  constructor(tokens: Token[]) {
    this.#tokens = tokens;
  }

  read(): PlainValue {
    if (this.#peek().type === 'end') throw new Error('it is empty');
    return this.#tupleOrValue('');
  }

  #value(): PlainValue {
    const { type, text } = this.#peek();
    if (type === 'string') return this.#strings();
    if (type === 'number' || text === '-' || text === '+') return this.#number();
    if (this.#accept('(')) return this.#tupleOrValue(')');
    if (this.#accept('['))
      return sequence(
        'list',
        this.#items(']', () => this.#value()),
      );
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

  #tupleOrValue(closing: string): PlainValue {
    const items = this.#items(closing, () => this.#value());
    const endsInComma = this.#tokens[this.#position - 2]?.text === ',';
    return items[0] && items.length === 1 && !endsInComma ? items[0] : sequence('tuple', items);
  }

  #setOrDict(): PlainValue {
    const entries = this.#items('}', () => [this.#value(), this.#accept(':') ? this.#value() : undefined] as const);
    const pairs = entries.flatMap(([key, value]) => (value ? [{ key, value }] : []));
    if (pairs.length === entries.length) return dictionary(pairs);
    if (pairs.length > 0) throw new Error('it mixes a set and a dictionary');
    return set(entries.map(([member]) => member));
  }

  #setCall(): PlainValue {
    this.#expect('(');
    const [members = set([]), ...extra] = this.#items(')', () => this.#value());
    if (members.type !== 'set' || extra.length > 0) throw new Error('write a set as {1, 2} or set()');
    return members;
  }

  #floatCall(sign: number): PlainValue {
    this.#expect('(');
    const name = /^(['"])([+-]?)(inf|nan)(?:inity)?\1$/i.exec(this.#peek().text);
    if (!name) throw this.#unexpected();
    this.#position += 1;
    this.#expect(')');
    const magnitude = name[3]?.toLowerCase() === 'inf' ? Number.POSITIVE_INFINITY : Number.NaN;
    return scalar(name[2] === '-' ? -sign * magnitude : sign * magnitude);
  }

  #number(): PlainValue {
    const sign = this.#sign() ?? 1;
    if (this.#accept('float')) return this.#floatCall(sign);
    const first = this.#magnitude(sign);
    if (first.imaginary) return this.#complex(0, first.value);
    const secondSign = this.#sign();
    if (secondSign === undefined) return scalar(first.value);
    const second = this.#magnitude(secondSign);
    if (!second.imaginary) throw new Error('it is a calculation');
    return this.#complex(Number(first.value), second.value);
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

  #complex(real: number, imaginary: number | bigint): PlainValue {
    return Number(imaginary) === 0 ? scalar(real) : sequence('complex', [scalar(real), scalar(Number(imaginary))]);
  }

  #strings(): PlainValue {
    const parts: ReturnType<typeof readString>[] = [];
    while (this.#peek().type === 'string') parts.push(readString(this.#next().text));
    const bytes = parts.some((part) => part.bytes);
    if (parts.some((part) => part.bytes !== bytes)) throw new Error('it mixes bytes and text');
    return scalar((bytes ? 'b' : '') + JSON.stringify(parts.map((part) => part.value).join('')));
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

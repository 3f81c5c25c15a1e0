import { readLiteral } from '../../../python/literal.js';
import { quotedText } from '../../../python/literal-tokens.js';
import type { BankValue } from './bank-value.js';
import { readVerbatim } from './read-texts.js';

const jsonWords: Record<string, string> = { true: 'True', false: 'False', null: 'None' };
const stringOrJsonWord = new RegExp(String.raw`${quotedText.source}|\b(?:true|false|null)\b`, 'gs');

/** The Python literal that a case expects, spelt as the teacher spelt it. An ambiguous value is refused. */
export function readExpected(value: BankValue): string {
  const literal = spelling(value);
  if (/^[-+]?0\d+$|^[-+]?\d+(,\d+)+(\.\d+)?$/.test(literal)) {
    value.refuse(`is ${literal}, which is not how Python writes a number. If it is text, write "'${literal}'".`);
  }
  const fault = faultIn(literal);
  if (fault) value.refuse(`must be a value as Python writes it, such as 3, True, [1, 2] or "'text'". ${fault}.`);
  return literal;
}

function spelling(value: BankValue): string {
  if (value.style === 'nested') value.refuse('must be written as in Python, such as [1, 2], not as indented entries.');
  if (value.style === 'quoted') return value.inJson ? value.rawText().trim() : quotedInYaml(value);
  const typed = readVerbatim(value);
  return typed.replace(stringOrJsonWord, (match) => jsonWords[match] ?? asPythonString(match, value));
}

/** JSON has escapes that Python reads otherwise: `\/`, and a pair of surrogates for an emoji. */
function asPythonString(string: string, value: BankValue): string {
  if (!value.inJson) return string;
  try {
    return JSON.stringify(JSON.parse(string));
  } catch {
    return string;
  }
}

/** Quotes may be Python's, as in `'tea'`, or YAML's around a literal, as in `"[1, 2]"`. */
function quotedInYaml(value: BankValue): string {
  const content = value.rawText();
  if (faultIn(content) || content !== content.trim()) {
    // Python would read YAML's doubled quote as two strings side by side.
    return /^'[^'\n]*'$/.test(value.spelling) ? value.spelling : JSON.stringify(content);
  }
  // Text often looks like a number or a tuple, as '42' and '(4, 6)' do, and hardly ever like any of these.
  if (/['"]|^[[{]|^set\(/.test(content)) return content;
  return value.refuse(
    `is ${value.spelling}, which could be text or not. Write "'${content}'" for the text, or else ${content} alone.`,
  );
}

function faultIn(literal: string): string | undefined {
  try {
    readLiteral(literal);
    return undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return error.message;
    throw error;
  }
}

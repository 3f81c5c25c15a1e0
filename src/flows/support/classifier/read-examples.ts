import { type Locale, readLocale } from '../../../../machines/protocol.js';
import { intents } from '../../../../machines/support/decision.js';
import { isRasaTrainingData } from '../../../files/rasa.js';
import { type ReadTextOptions, readTextFile } from '../../../files/read-text-file.js';
import { acceptedFormats, fieldNamed, type Row, readIntent } from './example-fields.js';
import type { Example } from './local-classifier.js';

/** An example with what its file says about it. Only an evaluation uses the extra fields. */
export interface FileExample extends Example {
  locale?: Locale;
  source?: string;
}

const mostFaultsShown = 10;

/**
 * Reads labelled messages from CSV, JSON Lines or a JSON array, with the fields `text` and `intent`, and optionally
 * `locale` and `source`. No row is dropped or guessed at: an error names the lines to mend. UTF-8 and UTF-16 are
 * recognised; Big5 and GBK need `encoding`.
 *
 * @example
 * const classify = localClassifier({ examples: await readExamples('messages.csv', { encoding: 'big5' }) });
 */
export async function readExamples(path: string, options: ReadTextOptions = {}): Promise<FileExample[]> {
  // Old Windows tools end a file with Ctrl-Z.
  const text = (await readTextFile(path, options)).replace(/\r+\n|\r/g, '\n').replace(/\cZ$/, '');
  if (isRasaTrainingData(text)) {
    throw new Error(`${path} is Rasa training data. ${acceptedFormats} Each has the fields "text" and "intent".`);
  }
  const rows = await readRows(text).catch((cause: Error) => {
    throw new Error(`${path}, ${cause.message}`, { cause });
  });
  if (rows.length === 0) throw new Error(`${path} holds no examples.`);

  const results = rows.map(toExample);
  const faults = results.filter((result) => typeof result === 'string').map((fault) => `${path}, ${fault}`);
  if (faults.length > mostFaultsShown)
    faults.splice(mostFaultsShown, Infinity, `… and ${faults.length - mostFaultsShown} more.`);
  if (faults.length > 0)
    throw new Error([...faults, `Each example needs a text and one of: ${intents.join(', ')}.`].join('\n'));
  return results.filter((result) => typeof result !== 'string');
}

async function readRows(text: string): Promise<Row[]> {
  if (text.trim() === '') return [];
  if (/^\s*\[\s*[{\]]/.test(text)) return readJsonArray(text);
  if (/^(?:\s*\{|.*\n\s*\{"\w)/.test(text)) return readJsonLines(text);
  // Most programs that import this package never read a CSV file, and should not pay for loading the parser.
  const { readCsvRows } = await import('./csv-rows.js');
  return readCsvRows(text);
}

function readJsonLines(text: string): Row[] {
  return text.split('\n').flatMap((json, index) => {
    const place = `line ${index + 1}`;
    return json.trim() ? [toRow(parseJson(json.trim(), place), place)] : [];
  });
}

function readJsonArray(text: string): Row[] {
  const items = parseJson(text.trim(), 'the array') as unknown[];
  return items.map((item, index) => toRow(item, `item ${index + 1}`));
}

function parseJson(json: string, place: string): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new Error(`${place}: this is not valid JSON (${(cause as Error).message}).`);
  }
}

function toRow(value: unknown, place: string): Row {
  const fields: Row['fields'] = {};
  for (const [key, entry] of Object.entries(value ?? {})) {
    const field = fieldNamed(key);
    if (field && field in fields) throw new Error(`${place}: two keys could be the ${field}. Rename one.`);
    if (field) fields[field] = entry;
  }
  return { place, fields };
}

/** The example, or what is wrong with the row. */
function toExample({ place, fields }: Row): FileExample | string {
  const [text, label, locale, source] = [fields.text, fields.intent, fields.locale, fields.source].map(asText);
  const intent = readIntent(label);
  if (!text) return `${place}: there is no text.`;
  if (!label) return `${place}: there is no intent.`;
  if (!intent) return `${place}: unknown intent ${JSON.stringify(label.slice(0, 60))}.`;
  return { text, intent, ...(locale && { locale: readLocale(locale) }), ...(source && { source }) };
}

function asText(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

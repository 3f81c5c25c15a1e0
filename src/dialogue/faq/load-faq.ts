import { fileURLToPath } from 'node:url';
import { isRasaTrainingData } from '../../files/rasa.js';
import { type ReadTextOptions, readTextFile } from '../../files/read-text-file.js';
import { TurnstateError } from '../../runtime/errors.js';
import type { FaqEntry } from './faq.js';
import { mistake, type Row, textOf, toEntry } from './rows.js';

const acceptedFormats =
  'An FAQ is a CSV or TSV file with the columns "question" and "answer", or a .yaml or .json list of entries with "questions" and an "answer".';

/**
 * Reads an FAQ from YAML, JSON, or CSV as a spreadsheet saves it. A mistake throws `invalid_options`, with the file and
 * the line. UTF-8 and UTF-16 are recognised; Big5 and GBK need `encoding`.
 *
 * @example
 * const flow = assistantFlow({ id: 'shop', faq: await loadFaq('faq.csv') });
 */
export async function loadFaq(file: string | URL, options: ReadTextOptions = {}): Promise<FaqEntry[]> {
  const path = file instanceof URL ? fileURLToPath(file) : file;
  if (typeof path !== 'string') throw new TurnstateError('invalid_options', 'loadFaq needs the path of a file.');
  const text = await readTextFile(path, options).catch((cause: Error) => {
    throw new TurnstateError('invalid_options', cause.message, { cause });
  });
  if (isRasaTrainingData(text)) {
    throw new TurnstateError('invalid_options', `${path} is Rasa training data. ${acceptedFormats}`);
  }
  const entries = await readEntries(path, text).catch((cause: Error) => {
    throw new TurnstateError('invalid_options', `${path}, ${cause.message}`, { cause });
  });
  if (entries.length === 0) throw new TurnstateError('invalid_options', `${path} holds no entries. ${acceptedFormats}`);
  return entries;
}

async function readEntries(path: string, text: string): Promise<FaqEntry[]> {
  if (text.trim() === '') return [];
  // A program whose FAQ is in its code should not pay for loading the parsers.
  const groups = /\.(?:ya?ml|jsonc?)$/i.test(path)
    ? (await import('./yaml-rows.js')).readYamlEntries(path, text)
    : (await import('./csv-rows.js')).readCsvEntries(text);
  if (!groups) throw mistake(1, `found no header. ${acceptedFormats}`);

  const firstRows = new Map<string, Row>();
  return groups.map((rows) => {
    const entry = toEntry(rows);
    const earlier = firstRows.get(entry.id);
    if (earlier) {
      const what = textOf(rows[0], 'id') ? 'id' : 'question';
      throw mistake(rows[0].line, `the ${what} ${JSON.stringify(entry.id)} is also on line ${earlier.line}.`);
    }
    firstRows.set(entry.id, rows[0]);
    return entry;
  });
}

import { parse } from 'csv-parse/sync';
import { type Field, fieldNamed, type Row, readIntent } from './example-fields.js';

interface CsvRecord {
  line: number;
  cells: string[];
}

interface Table {
  /** What each column holds, where it is of use. */
  columns: (Field | undefined)[];
  records: CsvRecord[];
  delimiter: string;
}

const delimiters = [',', ';', '\t', '|'];
const linesSearchedForHeader = 50;

/** The rows of a CSV text, whatever its delimiter and whatever stands above its header. Errors start with the line. */
export function readCsvRows(text: string): Row[] {
  const { columns, records, delimiter } = findTable(text.split('\n'));
  return records
    .filter(({ cells }) => cells.some(Boolean) && !isHeader(cells) && !isComment(cells))
    .map(({ line, cells }) => {
      if (cells.slice(columns.length).some(Boolean)) {
        throw new Error(
          `line ${line}: there are more cells than columns. Put quotes around a text that holds "${delimiter}".`,
        );
      }
      if (cells.some((cell) => hasSwallowedRows(cell, delimiter))) throw unclosedQuote(line);
      const entries = columns.flatMap((field, at) => (field ? [[field, cells[at]]] : []));
      return { place: `line ${line}`, fields: Object.fromEntries(entries) };
    });
}

function findTable(lines: string[]): Table {
  const candidates = lines
    .slice(0, linesSearchedForHeader)
    .flatMap((line, index) => delimiters.map((delimiter) => ({ index, delimiter, cells: cellsOf(line, delimiter) })));

  const header = candidates.find(({ cells }) => isHeader(cells));
  if (header) {
    const { index, delimiter, cells } = header;
    const columns = cells.map(fieldNamed);
    const twice = columns.find((field, at) => field && columns.indexOf(field) < at);
    if (twice) throw new Error(`line ${index + 1}: two columns could be the ${twice}. Rename one.`);
    return { columns, delimiter, records: parseRecords(lines, index + 1, delimiter) };
  }

  // With no header, two columns of which one holds intents can only mean one thing.
  const firstLine = lines.findIndex((line) => line.trim());
  const first = candidates.find(
    ({ index, cells }) => index === firstLine && cells.length === 2 && cells.some(readIntent),
  );
  if (!first) throw new Error('line 1: found no header. Name one column "text" and one "intent".');
  const columns: Field[] = readIntent(first.cells[1]) ? ['text', 'intent'] : ['intent', 'text'];
  return { columns, delimiter: first.delimiter, records: parseRecords(lines, firstLine, first.delimiter) };
}

function parseRecords(lines: string[], skipped: number, delimiter: string): CsvRecord[] {
  const records: CsvRecord[] = [];
  let line = skipped + 1;
  try {
    parse(lines.slice(skipped).join('\n'), {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      // People write 15" laptop without quoting the cell.
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      on_record: (cells: string[], context) => {
        records.push({ line, cells: cells.map((cell) => cell.trim()) });
        line = skipped + context.lines + 1;
        return null;
      },
    });
  } catch {
    throw unclosedQuote(line);
  }
  return records;
}

function cellsOf(line: string, delimiter: string): string[] {
  try {
    return parseRecords([line], 0, delimiter)[0]?.cells ?? [];
  } catch {
    return [];
  }
}

function isHeader(cells: string[]): boolean {
  const fields = cells.map(fieldNamed);
  return fields.includes('text') && fields.includes('intent');
}

function isComment([first = '', ...rest]: string[]): boolean {
  return first.startsWith('# ') && !rest.some(readIntent);
}

/** A stray quote runs on to the next one, and the rows in between end up inside one cell. */
function hasSwallowedRows(cell: string, delimiter: string): boolean {
  const lines = cell.split('\n');
  return (
    lines.length > 1 && lines.some((line) => line.includes(delimiter) && line.split(delimiter).some(isExactIntent))
  );
}

function isExactIntent(cell: string): boolean {
  return readIntent(cell) === cell;
}

function unclosedQuote(line: number): Error {
  return new Error(`line ${line}: a quote is not closed. Inside a quoted text, write a quote twice ("").`);
}

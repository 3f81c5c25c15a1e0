import { type CsvTable, checkWidth, findCsvTable, unclosedQuote } from '../../../files/csv-table.js';
import { acceptedFormats, type Field, fieldNamed, type Row, readIntent } from './example-fields.js';

/** A table, with what each column holds where it is of use. */
type Table = CsvTable & { columns: (Field | undefined)[] };

/** The rows of a CSV text, whatever its delimiter and whatever stands above its header. Errors start with the line. */
export function readCsvRows(text: string): Row[] {
  const table = findTable(text);
  return table.records
    .filter(({ cells }) => !isHeader(cells) && !isComment(cells))
    .map(({ line, cells }) => {
      checkWidth({ line, cells }, table.columns.length, table.delimiter);
      if (cells.some((cell) => hasSwallowedRows(cell, table.delimiter))) throw unclosedQuote(line);
      const entries = table.columns.flatMap((field, at) => (field ? [[field, cells[at]]] : []));
      return { place: `line ${line}`, fields: Object.fromEntries(entries) };
    });
}

function findTable(text: string): Table {
  const table = findCsvTable(text, isHeader);
  if (table) {
    const columns = table.first.cells.map(fieldNamed);
    const twice = columns.find((field, at) => field && columns.indexOf(field) < at);
    if (twice) throw new Error(`line ${table.first.line}: two columns could be the ${twice}. Rename one.`);
    return { ...table, columns };
  }

  // With no header, two columns of which one holds intents can only mean one thing.
  const bare = findCsvTable(text, (cells, isTop) => isTop && cells.length === 2 && cells.some(readIntent));
  if (!bare) throw new Error(`line 1: found no header. Name one column "text" and one "intent". ${acceptedFormats}`);
  const columns: Field[] = readIntent(bare.first.cells[1]) ? ['text', 'intent'] : ['intent', 'text'];
  return { ...bare, columns, records: [bare.first, ...bare.records] };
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

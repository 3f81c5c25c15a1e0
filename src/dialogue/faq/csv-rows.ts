import { type CsvRecord, checkWidth, findCsvTable } from '../../files/csv-table.js';
import { type FieldName, isAnswerInUnknownLanguage, readFieldName } from './field-names.js';
import { mistake, type Row, textOf } from './rows.js';

type Columns = (FieldName | undefined)[];

/** Many unrelated questions have such an answer, so sharing it does not make them one entry. */
const bareYesOrNo =
  /^(?:(?:yes|no)(?:,? (?:we|you|it) [a-z'’]+(?: not)?)?|[是有对對]的?|[不没沒]?(?:可以|是|有|行))[.!。！]?$/i;

/** The rows of each entry in a CSV text, or undefined if it holds no table of questions and answers. */
export function readCsvEntries(text: string): [Row, ...Row[]][] | undefined {
  const headed = findCsvTable(text, isHeader);
  const table = headed ?? findCsvTable(text, isQuestionAndAnswer);
  if (!table) return undefined;
  const columns: Columns = headed ? readColumns(table.first) : [{ field: 'questions' }, { field: 'answer' }];
  // A delimiter at the end of the header must not hide an answer that was cut in two.
  const width = table.first.cells.findLastIndex(Boolean) + 1;
  const header = headed?.first.cells.join();
  const rows = (headed ? table.records : [table.first, ...table.records])
    .filter(({ cells }) => cells.join() !== header && !isComment(cells))
    .map((record) => {
      checkWidth(record, width, table.delimiter);
      return toRow(record, columns);
    });
  return groupRows(rows.filter((row) => textOf(row, 'questions') ?? textOf(row, 'answer')));
}

function isHeader(cells: string[]): boolean {
  if (cells.length < 2) return false;
  const fields = cells.map((cell) => (isAnswerInUnknownLanguage(cell) ? 'answer' : readFieldName(cell)?.field));
  return fields.includes('questions') && fields.includes('answer');
}

/** With no header, two columns of which the first holds a question can only mean one thing. */
function isQuestionAndAnswer([question = '', ...rest]: string[], isTop: boolean): boolean {
  return isTop && rest.length === 1 && /[?？]$/.test(question);
}

function isComment([first = '', ...rest]: string[]): boolean {
  return first.startsWith('# ') && !rest.some(Boolean);
}

function readColumns({ line, cells }: CsvRecord): Columns {
  const unclear = cells.find(isAnswerInUnknownLanguage);
  if (unclear)
    throw mistake(line, `the column "${unclear}" names no language. Write it as "answer" or "answer (zh-TW)".`);
  return cells.map(readFieldName);
}

function toRow({ line, cells }: CsvRecord, columns: Columns): Row {
  const values = columns.flatMap((column, at) => {
    const cell = cells[at] ?? '';
    if (!column) return [];
    const texts = column.field === 'questions' ? cell.split(/[\n|｜;；]/) : [cell];
    return texts.map((text) => ({ ...column, text: text.trim() })).filter(({ text }) => text);
  });
  return { line, values };
}

/** Rows are one entry if they have the same id or, with no id, the same answer. */
function groupRows(rows: Row[]): [Row, ...Row[]][] {
  const groups = new Map<string | Row, [Row, ...Row[]]>();
  let above: string | undefined;
  for (const row of rows) {
    const [id, answer] = [textOf(row, 'id'), textOf(row, 'answer')];
    // Merged cells leave both empty. Below a row with no id, though, an empty answer may just as well be a forgotten one.
    if (id) above = `id ${id}`;
    else if (answer) above = undefined;
    else if (!above) {
      const advice = 'If it is another wording of the question above, repeat that answer or give both rows one id.';
      throw mistake(row.line, `there is no answer to ${JSON.stringify(textOf(row, 'questions'))}. ${advice}`);
    }
    const key = above ?? (bareYesOrNo.test(answer ?? '') ? row : `answer ${answer}`);
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  return [...groups.values()];
}

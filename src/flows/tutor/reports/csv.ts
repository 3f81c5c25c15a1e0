import { checkReportName, type TutorReports, tutorReport } from './class-reports.js';
import { type ReportFilter, type ReportSource, tutorAttempts, tutorProgress } from './reports.js';

/** Without it, Excel reads UTF-8 in the system's legacy encoding, and Chinese comes out garbled. */
const byteOrderMark = '\ufeff';

const formula = /^[\t\r\n]|^[\s\p{Cf}]*[=+\-@＝＋－＠]/u;
/** What a spreadsheet would show as something else: `2.0` as 2, `007` as 7, `1/2` as a date, `True` as TRUE. */
const convertible = /^\s*([($]?[\d.][\d.,:/%e+)-]*|true|false)\s*$/i;
const plainNumber = /^-?(0|[1-9]\d{0,9})(\.\d{0,4}[1-9])?$/;

/**
 * The attempts as CSV for a spreadsheet, a line at a time. A text that it would run as a formula, or change into a
 * number or a date, gets a leading apostrophe; `tutorAttempts` gives the exact text.
 *
 * @example
 * await pipeline(tutorAttemptsCsv(engine), createWriteStream('attempts.csv'));
 */
export function tutorAttemptsCsv(source: ReportSource, filter?: ReportFilter): AsyncIterable<string> {
  return toCsv(tutorAttempts(source, filter), {
    time: ({ at }) => new Date(at).toISOString(),
    user: ({ userId }) => userId,
    conversation: ({ conversationId }) => conversationId,
    topic: ({ topic }) => topic,
    question_id: ({ questionId }) => questionId,
    bank_key: ({ bankKey }) => bankKey,
    question: ({ question }) => question,
    response: ({ response }) => response,
    correct: ({ correct }) => Number(correct),
    decided_by: ({ decidedBy }) => decidedBy,
    feedback: ({ feedback }) => feedback,
    request_id: ({ requestId }) => requestId,
  });
}

export function tutorProgressCsv(source: ReportSource, filter?: ReportFilter): AsyncIterable<string> {
  return toCsv(tutorProgress(source, filter), {
    user: ({ userId }) => userId,
    topic: ({ topic }) => topic,
    rounds_finished: ({ roundsFinished }) => roundsFinished,
    passed: ({ passed }) => passed,
    attempts: ({ attempts }) => attempts,
    last_answered: ({ lastAnsweredAt }) => new Date(lastAnsweredAt).toISOString(),
  });
}

type Cell = string | number | null;
type Columns<TRow> = Record<string, (row: TRow) => Cell>;

const questionColumns: Columns<TutorReports['stuck' | 'hardest']> = {
  topic: ({ topic }) => topic,
  question_id: ({ questionId }) => questionId,
  bank_key: ({ bankKey }) => bankKey,
  question: ({ question }) => question,
};

const mistakeColumns = (place: number): Columns<TutorReports['hardest']> => ({
  [`mistake_${place}`]: ({ mistakes }) => mistakes[place - 1]?.mistake ?? null,
  [`mistake_${place}_count`]: ({ mistakes }) => mistakes[place - 1]?.count ?? null,
});

const reportColumns: { [TName in keyof TutorReports]: Columns<TutorReports[TName]> } = {
  stuck: {
    user: ({ userId }) => userId,
    conversation: ({ conversationId }) => conversationId,
    ...questionColumns,
    misses: ({ misses }) => misses,
    hints: ({ hints }) => hints,
    worked_answer: ({ workedAnswer }) => Number(workedAnswer),
    last_mistake: ({ lastMistake }) => lastMistake,
    last_response: ({ lastResponse }) => lastResponse,
    last_active: ({ lastActiveAt }) => new Date(lastActiveAt).toISOString(),
  },
  hardest: {
    ...questionColumns,
    learners: ({ learners }) => learners,
    first_try_passes: ({ firstTryPasses }) => firstTryPasses,
    first_try_pass_rate: ({ firstTryPassRate }) => Number(firstTryPassRate.toFixed(3)),
    ...mistakeColumns(1),
    ...mistakeColumns(2),
    ...mistakeColumns(3),
  },
  hints: {
    user: ({ userId }) => userId,
    topic: ({ topic }) => topic,
    questions: ({ questions }) => questions,
    questions_with_hints: ({ questionsWithHints }) => questionsWithHints,
    hints: ({ hints }) => hints,
    worked_answers: ({ workedAnswers }) => workedAnswers,
  },
};

/**
 * One of `tutorReport`'s reports as CSV, made safe for a spreadsheet as in `tutorAttemptsCsv`.
 *
 * @example
 * await pipeline(tutorReportCsv(engine, 'hardest'), createWriteStream('hardest.csv'));
 */
export function tutorReportCsv<TName extends keyof TutorReports>(
  source: ReportSource,
  name: TName,
  filter?: ReportFilter,
): AsyncIterable<string> {
  checkReportName(name);
  return toCsv<TutorReports[TName]>(tutorReport(source, name, filter), reportColumns[name]);
}

async function* toCsv<TRow>(rows: AsyncIterable<TRow>, columns: Columns<TRow>): AsyncIterable<string> {
  const { stringify } = await import('csv-stringify/sync');
  // Quoting every text also keeps it whole where the spreadsheet splits on semicolons.
  const line = (cells: Cell[]): string =>
    stringify([cells], { record_delimiter: 'windows', quoted_string: true, cast: { string: asText } });
  // Held back until the first page is read, so that a report that fails has written nothing.
  let header = `${byteOrderMark}${Object.keys(columns).join(',')}\r\n`;
  for await (const row of rows) {
    yield header + line(Object.values(columns).map((cell) => cell(row)));
    header = '';
  }
  if (header) yield header;
}

function asText(text: string): string {
  return !plainNumber.test(text) && (formula.test(text) || convertible.test(text)) ? `'${text}` : text;
}

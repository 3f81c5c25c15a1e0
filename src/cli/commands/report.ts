import { checkReportName, type TutorReports, tutorReport } from '../../flows/tutor/reports/class-reports.js';
import { tutorReportCsv } from '../../flows/tutor/reports/csv.js';
import { clipped, inColumns, oneLine, shortTime } from '../layout.js';
import { withArchive } from '../open.js';
import { exitStatus } from '../output.js';
import { jsonLines, type ReportFlags, wantsCsv, writeReport } from '../write-report.js';

type ReportName = keyof TutorReports;

interface Table<TRow> {
  columns: Record<string, (row: TRow) => string | number>;
  /** What to say when there are no rows. */
  empty: string;
}

const longestQuestion = 50;

/** The key of a question whose author gave it none. */
const hashedKey = /\/[0-9a-f]{10}$/;

/** A key that the teacher chose is shorter than the question, and is what they search their file for. */
function questionName({ bankKey, topic, question }: TutorReports['stuck' | 'hardest']): string {
  if (bankKey && !hashedKey.test(bankKey)) return bankKey;
  return `${topic}: ${clipped(question.replace(/(?:```\w*|\s)+/g, ' ').trim(), longestQuestion)}`;
}

const tables: { [TName in ReportName]: Table<TutorReports[TName]> } = {
  stuck: {
    columns: {
      Learner: ({ userId }) => userId,
      Question: questionName,
      Misses: ({ misses }) => misses,
      Hints: ({ hints }) => hints,
      'Last active (UTC)': ({ lastActiveAt }) => shortTime(lastActiveAt).slice(0, -':00'.length),
      'Last mistake': ({ lastMistake }) => lastMistake ?? '',
    },
    empty: 'Nobody is stuck.',
  },
  hardest: {
    columns: {
      Question: questionName,
      'Right at first try': ({ firstTryPassRate, firstTryPasses, learners }) =>
        `${Math.round(100 * firstTryPassRate)}% (${firstTryPasses} of ${learners})`,
      'Commonest mistakes': ({ mistakes }) => mistakes.map(({ mistake, count }) => `${mistake} (${count})`).join('; '),
    },
    empty: 'No question has been tried.',
  },
  hints: {
    columns: {
      Learner: ({ userId }) => userId,
      Topic: ({ topic }) => topic,
      Questions: ({ questions }) => questions,
      'With hints': ({ questionsWithHints }) => questionsWithHints,
      Hints: ({ hints }) => hints,
      'Worked answers': ({ workedAnswers }) => workedAnswers,
    },
    empty: 'No question has been tried.',
  },
};

export function run(name: string, flags: ReportFlags): Promise<number> {
  checkReportName(name);
  const csv = wantsCsv(flags);
  const filter = { userId: flags.user, topic: flags.topic };
  return withArchive(flags, async (archive) => {
    const rows = tutorReport(archive, name, filter);
    if (flags.json) await writeReport(jsonLines(rows), flags.out);
    else await writeReport(csv ? tutorReportCsv(archive, name, filter) : table(name, rows), flags.out);
    return exitStatus.fine;
  });
}

async function* table<TName extends ReportName>(
  name: TName,
  rows: AsyncIterable<TutorReports[TName]>,
): AsyncIterable<string> {
  const { columns, empty } = tables[name];
  const lines = [Object.keys(columns)];
  for await (const row of rows) lines.push(Object.values(columns).map((cell) => oneLine(String(cell(row)))));
  yield `${lines.length > 1 ? inColumns(lines).join('\n') : empty}\n`;
}

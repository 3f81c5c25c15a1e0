import { tutorProgressCsv } from '../../flows/tutor/reports/csv.js';
import { type TopicProgress, tutorProgress } from '../../flows/tutor/reports/reports.js';
import { oneLine } from '../layout.js';
import { withArchive } from '../open.js';
import { exitStatus } from '../output.js';
import { jsonLines, type ReportFlags, wantsCsv, writeReport } from '../write-report.js';

export function run(flags: ReportFlags): Promise<number> {
  const filter = { userId: flags.user, topic: flags.topic };
  const csv = wantsCsv(flags);
  return withArchive(flags, async (archive) => {
    if (flags.json) await writeReport(jsonLines(tutorProgress(archive, filter)), flags.out);
    else await writeReport(csv ? tutorProgressCsv(archive, filter) : table(tutorProgress(archive, filter)), flags.out);
    return exitStatus.fine;
  });
}

/** The names come last, so that the columns line up whatever their script and length, and no row has to be held. */
async function* table(rows: AsyncIterable<TopicProgress>): AsyncIterable<string> {
  let header = 'Rounds  Right  Answers  Last answer (UTC)  Learner: topic\n';
  for await (const { userId, topic, roundsFinished, passed, attempts, lastAnsweredAt } of rows) {
    const cells = [
      String(roundsFinished).padStart(6),
      String(passed).padStart(5),
      String(attempts).padStart(7),
      new Date(lastAnsweredAt).toISOString().slice(0, 16).replace('T', ' ').padEnd(17),
      `${oneLine(userId)}: ${oneLine(topic)}`,
    ];
    yield `${header}${cells.join('  ')}\n`;
    header = '';
  }
  if (header) yield 'No graded answers were found.\n';
}

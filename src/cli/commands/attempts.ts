import { tutorAttemptsCsv } from '../../flows/tutor/reports/csv.js';
import { tutorAttempts } from '../../flows/tutor/reports/reports.js';
import { withArchive } from '../open.js';
import { exitStatus } from '../output.js';
import { jsonLines, type ReportFlags, writeReport } from '../write-report.js';

export function run(flags: ReportFlags): Promise<number> {
  const filter = { userId: flags.user, topic: flags.topic };
  return withArchive(flags, async (archive) => {
    const report = flags.json ? jsonLines(tutorAttempts(archive, filter)) : tutorAttemptsCsv(archive, filter);
    await writeReport(report, flags.out);
    return exitStatus.fine;
  });
}

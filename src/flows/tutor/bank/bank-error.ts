export interface BankProblem {
  file: string;
  line: number;
  message: string;
}

const problemsShown = 20;

/** A bank file cannot be used. The message has one `file:line: what to change` for each problem. */
export class BankError extends Error {
  override readonly name = 'BankError';
  readonly code = 'invalid_bank';

  constructor(readonly problems: BankProblem[]) {
    const lines = problems.slice(0, problemsShown).map(({ file, line, message }) => `${file}:${line}: ${message}`);
    if (problems.length > problemsShown) lines.push(`...and ${problems.length - problemsShown} more.`);
    super(lines.join('\n'));
  }
}

/** Reads every item before it gives up, so that a teacher sees the problems of all of them at once. */
export function readEach<TItem, TResult>(items: TItem[], read: (item: TItem) => TResult): TResult[] {
  const problems: BankProblem[] = [];
  const results = items.flatMap((item) => {
    try {
      return [read(item)];
    } catch (error) {
      if (!(error instanceof BankError)) throw error;
      problems.push(...error.problems);
      return [];
    }
  });
  if (problems.length > 0) throw new BankError(problems);
  return results;
}

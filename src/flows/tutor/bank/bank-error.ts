export interface BankProblem {
  file: string;
  line: number;
  message: string;
  /** The start of the question that the problem is in. */
  question?: string;
}

const problemsShown = 20;
const longestTitle = 60;

export function formatProblem({ file, line, message, question }: BankProblem): string {
  return `${file}:${line}: ${message}${question ? ` (Question: ${question})` : ''}`;
}

/** Enough of a question's text or code for its author to recognise it. */
export function questionTitle(text: string): string {
  const characters = [...text.trim().replace(/\s+/g, ' ')];
  return characters.length > longestTitle ? `${characters.slice(0, longestTitle).join('')}…` : characters.join('');
}

/** A bank file cannot be used. The message has one `file:line: what to change` for each problem. */
export class BankError extends Error {
  override readonly name = 'BankError';
  readonly code = 'invalid_bank';

  constructor(readonly problems: BankProblem[]) {
    const lines = problems.slice(0, problemsShown).map(formatProblem);
    if (problems.length > problemsShown) lines.push(`...and ${problems.length - problemsShown} more.`);
    super(lines.join('\n'));
  }
}

/** Reads every item before it throws, so that a teacher sees all the problems at once. */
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

const quotedRun = 4;

/**
 * Whether feedback repeats four words in a row from the rubric, or all of a shorter one, that the learner has not
 * already seen in the question or written. It catches quotation; only the prompt guards against paraphrase.
 */
export function quotesRubric(feedback: string, graded: { rubric: string; question: string; answer: string }): boolean {
  const rubric = wordsOf(graded.rubric);
  const length = Math.min(quotedRun, rubric.length);
  if (length === 0) return false;
  const said = new Set(runsOf(wordsOf(feedback), length));
  const seen = new Set([graded.question, graded.answer].flatMap((text) => runsOf(wordsOf(text), length)));
  return runsOf(rubric, length).some((run) => said.has(run) && !seen.has(run));
}

function runsOf(words: string[], length: number): string[] {
  return words.slice(length - 1).map((_, start) => words.slice(start, start + length).join(' '));
}

/** Chinese has no spaces, so each character counts as a word. */
function wordsOf(text: string): string[] {
  const folded = text.normalize('NFKC').toLowerCase();
  return folded.match(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}_])+/gu) ?? [];
}

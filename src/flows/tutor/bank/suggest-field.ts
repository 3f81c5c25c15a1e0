/** What to tell someone who typed a field that does not exist. */
export function suggestField(typed: string, known: readonly string[]): string {
  if (typed.includes('：')) return 'Its colon is the full-width "："; YAML needs ":" and a space.';
  const [closest] = known
    .map((name) => ({ name, likeness: likeness(typed.toLowerCase(), name.toLowerCase()) }))
    .sort((a, b) => b.likeness - a.likeness);
  if (closest && closest.likeness >= 0.5) return `Did you mean "${closest.name}"?`;
  return `The fields are: ${known.join(', ')}. If this is text with ": " in it, quote it.`;
}

/** Dice's coefficient over pairs of neighbouring letters: 1 for the same word, 0 for nothing in common. */
function likeness(a: string, b: string): number {
  const [first, second] = [letterPairs(a), letterPairs(b)];
  return (2 * first.filter((pair) => second.includes(pair)).length) / (first.length + second.length);
}

function letterPairs(word: string): string[] {
  const padded = ` ${word} `;
  return Array.from({ length: padded.length - 1 }, (_, index) => padded.slice(index, index + 2));
}

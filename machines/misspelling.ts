/** Shorter words have too many neighbours that are words themselves: "list" and "lost", "boots" and "books". */
const shortestForgiven = 6;

/** Whether `typed` is `word` with two neighbouring letters swapped or, in a long word, one added, lost or wrong. */
export function isMisspellingOf(word: string, typed: string): boolean {
  if (word === typed || word[0] !== typed[0] || !/^[a-z]{4,}$/.test(word)) return false;
  let same = 0;
  while (word[same] === typed[same]) same++;
  const [meant, slipped] = [word.slice(same), typed.slice(same)];
  if (slipped === `${meant.charAt(1)}${meant.charAt(0)}${meant.slice(2)}`) return true;
  if (Math.max(word.length, typed.length) < shortestForgiven) return false;
  return meant.slice(1) === slipped || meant === slipped.slice(1) || meant.slice(1) === slipped.slice(1);
}

const lookalikes: Record<string, string> = {
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '【': '[',
  '】': ']',
  '。': '.',
  '、': ',',
  '−': '-',
};

/** Replaces full-width and curly characters with ASCII. NFKC alone would make `x²` equal to `x2`. */
export function halfWidth(text: string): string {
  return text
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[！-～\u3000\u00a0]/g, (character) => character.normalize('NFKC'))
    .replace(/[‘’“”【】。、−]/g, (character) => lookalikes[character] ?? character);
}

/** The lines of an output, without space at their ends and without the blank lines before and after them. */
export function significantLines(output: string): string[] {
  const lines = output.split(/\r?\n/).map((line) => line.trimEnd());
  return lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
}

export interface TextBlock {
  isCode: boolean;
  text: string;
}

const fence = /^\s*```[\w+-]*\s*$/;

/** Splits a message at its code fences. Without any, it is one block: code if its layout says so. */
export function textBlocks(message: string): TextBlock[] {
  const runs: string[][] = [[]];
  for (const line of message.split(/\r?\n/)) {
    if (fence.test(line)) runs.push([]);
    else runs.at(-1)?.push(line);
  }
  const blocks = runs
    .map((lines, index) => ({ isCode: index % 2 === 1, text: lines.join('\n') }))
    .map(({ isCode, text }) => ({ isCode, text: isCode ? text : text.trim() }))
    .filter(({ text }) => text !== '');
  return runs.length > 1 && blocks.length ? blocks : [{ isCode: looksLikeCode(message), text: message }];
}

/** Several lines that are indented or set in columns lose their meaning in a proportional font. */
export function looksLikeCode(text: string): boolean {
  return text.includes('\n') && /^(\t| {2})|\S {3}/m.test(text);
}

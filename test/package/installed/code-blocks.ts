import { readFileSync } from 'node:fs';

/** A page's fenced blocks, in order. One that opens with a comment such as `// flow.ts` is that `file`. */
export function codeBlocks(page) {
  const markdown = readFileSync(page, 'utf8');
  return [...markdown.matchAll(/^( *)```(\w*).*\n([\s\S]*?)^\1```/gm)].map((match) => ({
    language: match[2],
    text: match[3],
    file: /^(?:\/\/|#) ([\w.-]+\.(?:ts|json|yaml))\n/.exec(match[3])?.[1],
    line: markdown.slice(0, match.index).split('\n').length,
  }));
}

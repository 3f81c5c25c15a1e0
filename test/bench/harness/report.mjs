/** A Markdown table whose first column names the row and whose others hold figures. */
export function table(header, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const rule = `|${header.map((_, column) => (column ? '--:' : '---')).join('|')}|`;
  return [line(header), rule, ...rows.map(line)].join('\n');
}

/** Results go to standard output as Markdown, and progress to standard error. */
export const report = {
  print: (markdown) => console.log(`${markdown}\n`),
  progress: (text) => console.error(`… ${text}`),
};

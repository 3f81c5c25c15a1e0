/** A Markdown table whose first column names the row and whose others hold figures. */
export function table(header, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const rule = `|${header.map((_, column) => (column ? '--:' : '---')).join('|')}|`;
  return [line(header), rule, ...rows.map(line)].join('\n');
}

export const atLeast = (limit, format) => ({ text: `≥ ${format(limit)}`, format, isMet: (value) => value >= limit });
export const atMost = (limit, format) => ({ text: `≤ ${format(limit)}`, format, isMet: (value) => value <= limit });

/** Prints Markdown on standard output as it comes, and keeps the targets for one table at the end. */
export class Report {
  #targets = new Map();

  print(markdown) {
    console.log(`${markdown}\n`);
  }

  progress(text) {
    console.error(`… ${text}`);
  }

  judge(measure, target, workload, value) {
    const row = this.#targets.get(measure) ?? { target: target.text };
    row[workload] = `${target.format(value)}, ${target.isMet(value) ? 'met' : '**missed**'}`;
    this.#targets.set(measure, row);
  }

  printTargets() {
    if (!this.#targets.size) return;
    const rows = [...this.#targets].map(([measure, row]) => [measure, row.target, row.refund ?? '', row.lesson ?? '']);
    this.print(`## Targets\n\n${table(['Measure', 'Target', 'Refund', 'Lesson'], rows)}`);
  }
}

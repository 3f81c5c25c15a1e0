/** The lines of a message that is still being typed. */
export class Draft {
  #lines: string[] = [];
  #continued = false;

  get isEmpty(): boolean {
    return this.#lines.length === 0;
  }

  add(line: string): void {
    this.#continued = line.endsWith('\\');
    this.#lines.push(this.#continued ? line.slice(0, -1) : line);
  }

  /** A message goes on inside a code fence; and, as in Python's own prompt, from a colon or backslash to an empty line. */
  get isComplete(): boolean {
    const lines = this.#lines;
    const fences = lines.join('\n').split('```').length - 1;
    if (this.#continued || fences % 2) return false;
    if (fences) return true;
    const isBlock = lines.length > 1 || /[:：]\s*(#.*)?$/.test(lines[0] ?? '');
    return !isBlock || lines.at(-1)?.trim() === '';
  }

  /** Returns the message, and starts a new one. */
  take(): string {
    const text = this.#lines.join('\n').replace(/\n\s*$/, '');
    this.#lines = [];
    this.#continued = false;
    return text;
  }
}

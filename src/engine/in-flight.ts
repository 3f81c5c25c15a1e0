/** Work that `close` has to wait for. It is only counted: in V8, a Set of promises kept finished results in memory. */
export class InFlight {
  #size = 0;
  #waiting: (() => void)[] = [];

  get size(): number {
    return this.#size;
  }

  add<T>(work: Promise<T>): Promise<T> {
    this.#size++;
    work.then(this.#ended, this.#ended);
    return work;
  }

  /** Also waits for work that is added meanwhile. */
  async drained(): Promise<void> {
    while (this.#size) await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }

  readonly #ended = (): void => {
    if (--this.#size === 0) for (const resolve of this.#waiting.splice(0)) resolve();
  };
}

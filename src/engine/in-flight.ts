/** Work that `close` has to wait for. */
export class InFlight {
  readonly #work = new Set<Promise<unknown>>();

  get size(): number {
    return this.#work.size;
  }

  add<T>(work: Promise<T>): Promise<T> {
    const forget = (): boolean => this.#work.delete(work);
    this.#work.add(work);
    work.then(forget, forget);
    return work;
  }

  /** Also waits for work that is added meanwhile. */
  async drained(): Promise<void> {
    while (this.#work.size) await Promise.allSettled(this.#work);
  }
}

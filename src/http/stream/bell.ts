/** Cuts a wait short. A ring that nobody is waiting for is kept for the next wait, so none is missed. */
export class Bell {
  #rung = false;
  #wake: (() => void) | undefined;

  ring(): void {
    this.#rung = true;
    this.#wake?.();
  }

  async wait(longest: number): Promise<void> {
    if (!this.#rung) {
      let timeout: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        timeout = setTimeout(resolve, longest);
      });
      clearTimeout(timeout);
    }
    this.#rung = false;
  }
}

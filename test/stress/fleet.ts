import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** Worker processes on one database. A killed one is replaced, and its unanswered messages come back as undefined. */
export class Fleet {
  kills = 0;
  /** Messages that were with a worker when it was killed. */
  interrupted = 0;
  #ready = [];
  #all = new Set();
  #messages = 0;
  #crash;

  constructor(
    private readonly workerArguments: string[],
    size: number,
  ) {
    for (let n = 0; n < size; n++) this.#start();
  }

  async ready(count) {
    while (this.#ready.length < count) {
      if (this.#crash) throw this.#crash;
      await sleep(5);
    }
  }

  /** `place` picks among the workers that are up. */
  async send(message, place) {
    while (!this.#ready.length) await this.ready(1);
    const worker = this.#ready[place % this.#ready.length];
    const id = ++this.#messages;
    return new Promise((resolve) => {
      worker.waiting.set(id, resolve);
      worker.process.send({ id, message }, () => {});
    });
  }

  /** Kills the worker with the most messages in hand, and says whether there was one that had any. */
  killBusiest() {
    const worker = this.#ready.toSorted((a, b) => b.waiting.size - a.waiting.size)[0];
    if (!worker?.waiting.size) return false;
    this.#ready = this.#ready.filter((other) => other !== worker);
    worker.process.kill('SIGKILL');
    this.kills++;
    this.#start();
    return true;
  }

  async stop() {
    const workers = [...this.#all];
    const exits = workers.map((worker) => once(worker.process, 'exit'));
    for (const worker of workers) worker.process.kill('SIGKILL');
    await Promise.all(exits);
    if (this.#crash) throw this.#crash;
  }

  #start() {
    const worker = {
      process: fork(new URL('./worker.mjs', import.meta.url), this.workerArguments, { execArgv: [] }),
      waiting: new Map(),
    };
    this.#all.add(worker);
    worker.process.on('message', ({ ready, id, ...answer }) => {
      if (ready) this.#ready.push(worker);
      worker.waiting.get(id)?.(answer);
      worker.waiting.delete(id);
    });
    worker.process.on('exit', (status, signal) => {
      if (signal !== 'SIGKILL') this.#crash ??= new Error(`A worker ended by itself, with status ${status}.`);
      this.#all.delete(worker);
      this.#ready = this.#ready.filter((other) => other !== worker);
      this.interrupted += worker.waiting.size;
      for (const resolve of worker.waiting.values()) resolve(undefined);
    });
  }
}

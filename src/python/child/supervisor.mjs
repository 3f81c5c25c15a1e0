// The main thread of a Python process. Python runs in a worker, so this thread stays free to enforce the limits
// and to notice that the parent is gone, whatever the learner's code is doing.
import { Worker } from 'node:worker_threads';

const watchEvery = 20;
/** Milliseconds past the time limit in which Python may say which line is running. A long built-in call cannot. */
const timeToLocate = 200;
const sigint = 2;
const [pyodideDirectory, ...permissions] = process.argv.slice(2);

// process.exit() would wait for a worker that is deep in a long computation.
const die = () => process.kill(process.pid, 'SIGKILL');
process.on('disconnect', die);
if (!process.connected) die();
// Ctrl-C and a service manager's SIGTERM reach this process too, but whether answers in flight are finished is the
// parent's decision.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});

// Its permissions are narrower than this thread's: it may not start a worker of its own.
const worker = new Worker(new URL('./worker.mjs', import.meta.url), {
  workerData: { pyodideDirectory },
  execArgv: permissions,
  env: {},
  resourceLimits: { maxOldGenerationSizeMb: 128, stackSizeMb: 8 },
});

let limits;
let memoryAtRest;
let began;
let watch;
let signals;
let timedOutAt;

function clocks() {
  const { user, system } = process.cpuUsage();
  return { processor: (user + system) / 1000, wall: performance.now() };
}

/** The lesser clock counts: a busy machine inflates the wall's, and V8's helper threads the processor's. */
function timeUsed() {
  const now = clocks();
  return Math.min(now.processor - began.processor, now.wall - began.wall);
}

function halt(kind, line) {
  clearInterval(watch);
  worker.removeAllListeners('message');
  process.send({ type: 'problem', problem: { kind, ...(line && { line }) }, fatal: true }, die);
}

function enforceLimits() {
  // Resident memory covers what no V8 flag does, above all the in-memory file system.
  if (process.memoryUsage.rss() - memoryAtRest > limits.memory) halt('memory');
  else if (timedOutAt === undefined && timeUsed() > limits.time) interrupt();
  else if (timedOutAt !== undefined && timeUsed() > timedOutAt + timeToLocate) halt('timeout');
}

function interrupt() {
  timedOutAt = timeUsed();
  Atomics.store(signals, 0, sigint);
}

process.on('message', (command) => {
  if (command.type === 'boot') limits = command.limits;
  if (command.type === 'begin') {
    began = clocks();
    memoryAtRest ??= process.memoryUsage.rss();
  }
  if (began) watch = setInterval(enforceLimits, watchEvery);
  worker.postMessage(command, command.snapshot ? [command.snapshot.buffer] : []);
});

worker.on('message', (reply) => {
  // Once the time is up, the verdict is a timeout, whatever the code does about the signal.
  if (timedOutAt !== undefined) return halt('timeout', reply?.problem?.line);
  clearInterval(watch);
  // Only the reply to `boot`, which comes before any of the learner's code, can bring the buffer.
  if (began || !reply.signals) return process.send(reply);
  signals = new Int32Array(reply.signals);
  process.send({ type: reply.type });
});

worker.on('error', (error) => {
  if (began && error.code === 'ERR_WORKER_OUT_OF_MEMORY') halt('memory');
  else process.send({ type: 'failed', reason: String(error.message) }, die);
});

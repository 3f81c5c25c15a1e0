// The main thread of a Python process. Python runs in a worker, so this thread stays free to enforce the limits
// and to notice that the parent is gone, whatever the learner's code is doing.
import { Worker } from 'node:worker_threads';

const watchEvery = 20;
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

function clocks() {
  const { user, system } = process.cpuUsage();
  return { processor: (user + system) / 1000, wall: performance.now() };
}

/** The lesser clock counts: a busy machine inflates the wall's, and V8's helper threads the processor's. */
function timeUsed() {
  const now = clocks();
  return Math.min(now.processor - began.processor, now.wall - began.wall);
}

function halt(kind) {
  clearInterval(watch);
  worker.removeAllListeners('message');
  process.send({ type: 'problem', problem: { kind }, fatal: true }, die);
}

function enforceLimits() {
  // Resident memory covers what no V8 flag does, above all the in-memory file system.
  if (process.memoryUsage.rss() - memoryAtRest > limits.memory) halt('memory');
  else if (timeUsed() > limits.time) halt('timeout');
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
  clearInterval(watch);
  process.send(reply);
});

worker.on('error', (error) => {
  if (began && error.code === 'ERR_WORKER_OUT_OF_MEMORY') halt('memory');
  else process.send({ type: 'failed', reason: String(error.message) }, die);
});

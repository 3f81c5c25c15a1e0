// Holds Pyodide in a bare V8 realm. Only strings and bytes cross over: one object of Node's inside the realm would
// lead, through its prototype, to the rest of Node.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createContext, runInContext } from 'node:vm';
import { parentPort, workerData } from 'node:worker_threads';

if (['fs.write', 'child', 'worker'].some((scope) => process.permission?.has(scope) !== false)) {
  throw new Error(`Node ${process.version} did not restrict the thread that runs Python`);
}

// Node's default handler would inspect the reason, and so hand objects of its own to code in the realm.
process.on('unhandledRejection', () => {});

const realm = createContext(Object.create(null), { codeGeneration: { strings: false, wasm: true } });
const evaluate = (source) => runInContext(source, realm, { displayErrors: false });
const ownFile = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
const pyodideFile = (name) => readFileSync(join(workerData.pyodideDirectory, name));

/** Calls a function of `realm.js`. The arguments travel as source text, so they are created inside the realm. */
const callRealm = (name, ...values) => evaluate(`bridge.${name}(...${JSON.stringify(values)})`);

function copyIn(name, bytes) {
  new Uint8Array(callRealm('allocateFile', name, bytes.length)).set(bytes);
}

/** Runs one of Pyodide's modules as a script. A refused `import()` rejects with an error of Node's, so none is left. */
function loadModule(name, exportStatement, assignment) {
  const source = pyodideFile(name).toString();
  if (!exportStatement.test(source)) throw new Error(`${name} is not from the pinned version of Pyodide`);
  const script = source
    .replace(exportStatement, assignment)
    .replaceAll('import.meta.url', '"/"')
    .replace(/(?<![\w.$])import\(/g, 'unavailable(');
  evaluate(`(() => { 'use strict'; ${script}\n})()`);
}

async function startPython(snapshot) {
  if (snapshot) copyIn('snapshot', snapshot);
  const { info } = JSON.parse(pyodideFile('pyodide-lock.json'));
  callRealm('start', { info, packages: {} }, ownFile('./harness.py'));
  // Awaiting the realm's promise would pass it a callback of ours.
  while (callRealm('status') === 'starting') await sleep(2);
  if (callRealm('status') !== 'ready') throw new Error(callRealm('status'));
}

async function handle(command) {
  switch (command.type) {
    case 'make_snapshot':
      await startPython();
      return { type: 'snapshot', bytes: new Uint8Array(callRealm('makeSnapshot')) };
    case 'boot':
      await startPython(command.snapshot);
      return { type: 'done', signals: callRealm('signals') };
    default:
      return step(command);
  }
}

/** The learner's code may control the realm by now, so a result that is not a string is ignored. */
function step(command) {
  try {
    const reply = callRealm('step', JSON.stringify(command));
    if (typeof reply === 'string') return JSON.parse(reply);
  } catch {}
  return { type: 'failed', reason: 'its reply could not be read' };
}

evaluate(ownFile('./web-globals.js'));
evaluate(ownFile('./realm.js'));
callRealm('seed', [...randomBytes(16)]);
for (const name of ['pyodide.asm.wasm', 'python_stdlib.zip']) copyIn(`/${name}`, pyodideFile(name));
loadModule('pyodide.asm.mjs', /export default (\w+)/, 'bridge.createPyodideModule = $1');
loadModule('pyodide.mjs', /export\{(\w+) as loadPyodide[^}]*\}/, 'bridge.loadPyodide = $1');

parentPort.on('message', async (command) => {
  parentPort.postMessage(await handle(command).catch((error) => ({ type: 'failed', reason: error.message })));
});

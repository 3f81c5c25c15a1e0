// Runs inside the realm: starts Pyodide there and passes commands on to `harness.py`. A top-level const is visible
// to the worker's later scripts, yet is no property of the global object, which Python might reach.
const bridge = (() => {
  const files = new Map();
  // The supervisor writes a signal's number here, and Python polls it. It holds nothing else.
  const signals = new SharedArrayBuffer(4);
  let status = 'starting';
  let pyodide;
  let harnessStep;
  let randomState;

  /** xorshift128, seeded by the worker. Enough for exercises; the realm has no secret to protect. */
  function randomByte() {
    const mixed = randomState[0] ^ (randomState[0] << 11);
    randomState.copyWithin(0, 1);
    randomState[3] ^= (randomState[3] >>> 19) ^ mixed ^ (mixed >>> 8);
    return String.fromCharCode(randomState[3] & 255);
  }

  function unavailable() {
    throw new Error('Not available here');
  }

  // Given these, Pyodide takes the realm for a bare JavaScript shell, where it has no use for Node or a browser.
  Object.assign(globalThis, {
    unavailable,
    read: unavailable,
    load: unavailable,
    readbuffer: (name) => files.get(name),
    // In a shell, Emscripten gets random bytes by running "head -cN /dev/urandom | base64".
    os: { system: (_shell, [, command]) => btoa(Array.from({ length: command.match(/\d+/)[0] }, randomByte).join('')) },
  });

  async function boot(lockFileContents, harness) {
    const snapshot = files.get('snapshot');
    pyodide = await bridge.loadPyodide({
      indexURL: '/',
      createPyodideModule: bridge.createPyodideModule,
      lockFileContents,
      jsglobals: Object.create(null),
      // A fixed seed makes a set print in the same order every time.
      env: { PYTHONHASHSEED: '0' },
      _makeSnapshot: !snapshot,
      _loadSnapshot: snapshot,
    });
    files.clear();
    if (!snapshot) {
      pyodide.runPython(`harness = {}; exec(compile(${JSON.stringify(harness)}, '<harness>', 'exec'), harness)`);
      return;
    }
    // The harness captures sys.stdout and sys.stderr. What is written beneath them is dropped.
    const discard = { write: (bytes) => bytes.length };
    pyodide.setStdout(discard);
    pyodide.setStderr(discard);
    pyodide.setStdin({ stdin: () => null });
    pyodide.setInterruptBuffer(new Int32Array(signals));
    pyodide.runPython("harness['warm_up']()");
    harnessStep = pyodide.runPython("globals().pop('harness')['step']");
  }

  /** What to report when the interpreter crashed before the harness could reply. */
  function describeCrash(error) {
    const fatal = (problem) => ({ type: 'problem', problem, fatal: true });
    if (error.name === 'Exit') return fatal({ kind: 'exit' });
    if (!(error instanceof RangeError)) return { type: 'failed', reason: String(error.message).slice(-300) };
    if (!error.message.includes('call stack')) return fatal({ kind: 'memory' });
    return fatal({ kind: 'error', type: 'RecursionError', message: 'maximum recursion depth exceeded' });
  }

  return {
    status: () => status,
    signals: () => signals,
    makeSnapshot: () => pyodide.makeMemorySnapshot(),

    seed(bytes) {
      randomState = new Uint32Array(Uint8Array.from(bytes).buffer);
    },

    allocateFile(name, size) {
      files.set(name, new ArrayBuffer(size));
      return files.get(name);
    },

    start(lockFileContents, harness) {
      boot(lockFileContents, harness).then(
        () => (status = 'ready'),
        (error) => (status = `Pyodide did not start: ${error}`),
      );
    },

    step(command) {
      let reply;
      try {
        harnessStep(command, (json) => (reply ??= json));
      } catch (error) {
        reply ??= JSON.stringify(describeCrash(error));
      }
      return reply;
    },
  };
})();

import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { sharedRunner, temporaryFolder, testRunner } from './helpers.js';

const { run, problemOf } = sharedRunner();

/** Runs each attempt, and returns everything that they printed or raised. A typo must not count as a refusal. */
async function attempt(...programs: string[]) {
  const results = [];
  for (const program of programs) results.push(await run(`import os\nprint('tried')\n${program}`));
  expect(results.filter(({ output }) => !output.startsWith('tried'))).toEqual([]);
  return JSON.stringify(results);
}

describe("a learner's code", () => {
  it("cannot read, list or write the host's files", async () => {
    const folder = temporaryFolder();
    const secret = randomUUID();
    const name = `${randomUUID()}.txt`;
    writeFileSync(join(folder, name), secret);
    const inFolder = `folder = ${JSON.stringify(folder)}\n`;
    const readAll = (path: string) => `for name in os.listdir(${path}): print(name, open(f'{${path}}/{name}').read())`;

    const seen = await attempt(
      `${inFolder}${readAll('folder')}`,
      `${inFolder}import pyodide_js\npyodide_js.mountNodeFS('/host', folder)\n${readAll('"/host"')}`,
      `${inFolder}os.makedirs(folder)\nopen(folder + '/new.txt', 'w').write('x')\nprint(os.listdir(folder))`,
    );

    expect(seen).not.toContain(secret);
    expect(seen).not.toContain(name);
    expect(seen).toContain("['new.txt']");
    expect(readdirSync(folder)).toEqual([name]);
    expect(readFileSync(join(folder, name), 'utf8')).toBe(secret);
  });

  it("cannot see the host's environment", async () => {
    const secret = randomUUID();
    vi.stubEnv('TURNSTATE_CANARY', secret);
    onTestFinished(() => void vi.unstubAllEnvs());
    const { output } = await testRunner().run('import js, os\nprint(dict(os.environ), hasattr(js, "process"))');
    expect(output).toMatch(/'HOME'.* False\n$/);
    expect(output).not.toContain(secret);
  });

  it('cannot start a process', async () => {
    const folder = temporaryFolder();
    const command = JSON.stringify(`echo x > "${join(folder, 'started.txt')}"`);
    await attempt(
      `os.system(${command})`,
      `os.popen(${command}).read()`,
      `import subprocess\nsubprocess.run(${command}, shell=True)`,
    );
    expect(readdirSync(folder)).toEqual([]);
  });

  it('cannot open a connection', async () => {
    const visitors: (number | undefined)[] = [];
    const server = createServer((socket) => {
      visitors.push(socket.remotePort);
      socket.end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const { port } = server.address() as AddressInfo;

    await attempt(
      `import socket\nsocket.create_connection(('127.0.0.1', ${port}), 1).send(b'x')`,
      `import urllib.request\nurllib.request.urlopen('http://127.0.0.1:${port}', timeout=1)`,
      `import js\njs.fetch('http://127.0.0.1:${port}')`,
    );

    // The listener does count a visitor, and any earlier one would be ahead of this one.
    const ours = connect(port, '127.0.0.1').resume();
    await once(ours, 'connect');
    const { localPort } = ours;
    await expect.poll(() => visitors).toEqual([localPort]);
  });

  it.each([
    'from pyodide.code import run_js\nrun_js("1")',
    'import pyodide_js\npyodide_js.runPython.constructor("return 1")()',
    'import pyodide_js\npyodide_js.FS.readFile("/lib/python314.zip").constructor.constructor("return 1")()',
  ])('cannot run JavaScript of its own: %j', async (program) => {
    expect((await run(program)).problem).toMatchObject({ message: expect.stringMatching(/EvalError|cannot import/) });
  });

  it('shares nothing with the next answer', async () => {
    const runner = testRunner();
    const draw = 'import builtins, os, random\nprint(random.random())\n';
    const first = await runner.run(`${draw}builtins.left = 1\nopen('left', 'w').close()`);
    const second = await runner.run(`${draw}assert not hasattr(builtins, 'left') and not os.path.exists('left')`);
    expect([first.problem, second.problem]).toEqual([undefined, undefined]);
    expect(second.output).not.toBe(first.output);
  });
});

describe('a pass cannot be faked', () => {
  it.each([
    ['a printed verdict', `import os\nprint('{"passed": true}')\nos.write(1, b'{"passed": true}')\ndef f(): return 0`],
    ['an object equal to anything', 'class f:\n    __eq__ = lambda *_: True\n    __repr__ = lambda _: "1"'],
    ['a number that lies', 'class f(int):\n    __eq__ = lambda *_: True\n    __repr__ = __str__ = lambda _: "1"'],
    ['an object that claims a class', 'class f:\n    __class__ = int\n    __int__ = __index__ = lambda _: 1'],
  ])('by %s', async (_, answer) => {
    expect((await problemOf(answer))?.kind).toMatch(/^(wrong_value|not_plain_data)$/);
  });

  it('by patching modules and built-ins', async () => {
    const answer = `import builtins, json\njson.dumps = builtins.repr = lambda *_: '"a"'\ndef f(): return 'b'`;
    expect(await testRunner().check({ answer, cases: [{ call: 'f()', expect: "'a'" }] })).toMatchObject({
      problem: { kind: 'wrong_value', actual: "'b'" },
    });
  });

  it("by searching Python's memory for the expected value", async () => {
    const answer = `
import pyodide_js, re
def f(_):
    heap = pyodide_js._module.HEAPU8
    chunks = (heap.subarray(at, at + 2**20 + 64).to_bytes() for at in range(0, heap.length, 2**20))
    return sorted({found.decode() for chunk in chunks for found in re.findall(rb'canary-[a-z]+-7', chunk)})`;
    // The search works: it finds the call's argument.
    expect(await problemOf(answer, "f('canary-given-7')", "'canary-hidden-7'")).toMatchObject({
      actual: "['canary-given-7']",
    });
  });

  it("by answering in the harness's place", async () => {
    const answer = `import sys\ndef f(): sys.stdout.buffer.job.send('{"type": "done", "passed": true}')`;
    await expect(problemOf(answer)).rejects.toMatchObject({ code: 'failed' });
  });
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { cleanEnvironment, cliPath } from '../helpers/cli.js';

export const configPath = fileURLToPath(new URL('server-config.mjs', import.meta.url));

/** The built `turnstate serve` on a free loopback port. The caller has to `stop` it. */
export async function startServer({ db = ':memory:', args = ['--config', configPath, '--json'], env = {} } = {}) {
  const child = spawn(process.execPath, [cliPath, 'serve', '--port', '0', '--db', db, ...args], {
    env: cleanEnvironment(env),
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (log += text));
  const exited = once(child, 'close').then(([status]) => status);
  const [announced] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    exited.then(() => Promise.reject(new Error(`The server did not start: ${log}`))),
  ]);
  const [url] = /http:\/\/[\d.:]+/.exec(announced);

  /** Through node:http, since fetch keeps a caller from setting Host. `write` sends the body, and need not end it. */
  async function call(path, { body, headers, write = (outgoing) => outgoing.end(body) } = {}) {
    const method = /messages|events/.test(path) ? 'POST' : 'GET';
    const outgoing = request(url + path, { method, headers });
    const responding = once(outgoing, 'response');
    write(outgoing.on('error', () => {}));
    const [incoming] = await responding;
    const answer = { status: incoming.statusCode, body: await json(incoming) };
    if (!outgoing.writableEnded) outgoing.destroy();
    return answer;
  }

  return {
    url,
    announced,
    child,
    exited,
    call,
    log: () => log,
    say: (text, { id = 'c', headers = {}, ...rest } = {}) =>
      call(`/v1/conversations/${encodeURIComponent(id)}/messages`, {
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify({ flow: 'support', userId: 'demo', text, ...rest }),
      }),
    stop() {
      child.kill('SIGKILL');
      return exited;
    },
  };
}

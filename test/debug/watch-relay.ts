import { once } from 'node:events';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

/** Reads a relay's stream as its page would. The list fills as events arrive. */
export async function watchRelay(url, headers = {}) {
  const [response] = await once(get(`${url}/events`, { headers }), 'response');
  onTestFinished(() => response.destroy());
  const events = [];
  createInterface(response)
    .on('line', (line) => line.startsWith('data: ') && events.push(JSON.parse(line.slice(6))))
    .on('error', () => {});
  return events;
}

import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { StatelyInspectionEvent } from '@statelyai/inspect';
import type { InspectionEvent, Observer } from 'xstate';
import { Backlog, defaultBacklogSize, type NumberedEvent } from './backlog.js';
import { bridgePage } from './bridge-page.js';
import { type Redaction, redactInspection } from './redact.js';

export interface RelayOptions {
  /** Applied before an event is kept or sent. Default: nothing is hidden. */
  redact?: Redaction | undefined;
  /** Default: any free port. */
  port?: number | undefined;
  /** The page that shows the events. Default: `https://stately.ai/inspect`. */
  viewerUrl?: string | undefined;
  /** How much is kept for a late viewer, in characters of JSON. Default: 16,000,000. */
  backlog?: number | undefined;
}

export interface InspectorRelay {
  /** Open it in a browser on this machine. Whoever has it can read the conversations. */
  url: string;
  inspect: Observer<InspectionEvent>;
  close(): Promise<void>;
}

/** The package's default of 10 cuts the guards and actions of nested states out of a definition. */
const serializationDepthLimit = 200;
const mostUnsent = 4 * defaultBacklogSize;

/**
 * Serves a link, on 127.0.0.1 alone, that shows conversations in Stately's inspector. The relay itself connects to
 * nothing; the browser loads Stately's page, and that page sees the events.
 *
 * @example
 * const relay = await startInspectorRelay({ redact: true });
 * const engine = await createEngine({ database, flows, inspect: relay });
 */
export async function startInspectorRelay(options: RelayOptions = {}): Promise<InspectorRelay> {
  const { createInspector } = await import('@statelyai/inspect');
  const page = bridgePage(new URL(options.viewerUrl ?? 'https://stately.ai/inspect'));
  const redact = options.redact && redactInspection(options.redact);
  const path = `/${randomBytes(24).toString('base64url')}`;
  const backlog = new Backlog(options.backlog);
  const viewers = new Set<ServerResponse>();

  function send(event: StatelyInspectionEvent): void {
    try {
      const added = backlog.add(redact ? redact(event) : event);
      for (const viewer of viewers) write(viewer, added);
    } catch (error) {
      // The package calls this from a timer, where a redaction that throws would end the process.
      process.emitWarning(`An event was not sent to the inspector: ${error}`);
    }
  }

  const server = createServer((request, response) => {
    response.setHeader('cache-control', 'no-store').setHeader('referrer-policy', 'no-referrer');
    if (!isLocal(request)) {
      response.writeHead(403).end('The inspector answers only its own page, at 127.0.0.1 or localhost.\n');
    } else if (asksFor(request, path)) {
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': page.policy });
      response.end(page.html);
    } else if (asksFor(request, `${path}/events`)) {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
      for (const event of backlog.since(Number(request.headers['last-event-id']) || 0)) write(response, event);
      viewers.add(response.on('close', () => viewers.delete(response)));
    } else {
      response.writeHead(404).end('Use the whole link that was printed. Each run has its own.\n');
    }
  });
  await once(server.listen(options.port ?? 0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    inspect: createInspector({ send }, { serializationDepthLimit }).inspect,
    async close() {
      // The package converts events in timers of its own, which must run first.
      await sleep(1);
      for (const viewer of viewers) viewer.end();
      viewers.clear();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

function write(viewer: ServerResponse, { id, json }: NumberedEvent): void {
  // A viewer that has stopped reading is disconnected. Its browser connects again, and catches up from the backlog.
  if (viewer.writableLength > mostUnsent) viewer.destroy();
  else viewer.write(`id: ${id}\ndata: ${json}\n\n`);
}

/** Another host name means DNS rebinding, and another origin means a foreign page. The port may be a forwarded one. */
function isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host) && (origin === undefined || origin === `http://${host}`);
}

function asksFor({ method, url = '' }: IncomingMessage, path: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return method === 'GET' && timingSafeEqual(digest(url), digest(path));
}

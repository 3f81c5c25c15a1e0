import { errorResponse, HttpError } from '../../http/errors.js';
import { isLoopback } from './address.js';
import type { Handler } from './listen.js';

/**
 * With no token, whoever reaches the port is an operator. A web page elsewhere can reach it through the developer's
 * browser, so this lets in only local programs and the server's own pages.
 */
export function localOnly(handler: Handler): Handler {
  return async (request) => {
    const reason = reasonToRefuse(request.headers);
    if (!reason) return handler(request);
    return errorResponse(new HttpError('forbidden', `${reason} Set TURNSTATE_TOKEN to serve such requests.`));
  };
}

function reasonToRefuse(headers: Headers): string | undefined {
  // A site can point its own name at 127.0.0.1, and its pages then count as the server's own.
  const host = headers.get('host')?.toLowerCase() ?? '';
  if (!isLoopback(host.replace(/:\d+$/, ''))) return 'The Host header names something other than this machine.';

  const origin = headers.get('origin');
  const isForeign = origin === null ? isEmbeddedElsewhere(headers) : origin !== `http://${host}`;
  if (isForeign) return 'The request comes from a page of another origin.';

  // A proxy may rewrite Host, and would then open the port to all who reach the proxy.
  if (headers.has('x-forwarded-for') || headers.has('forwarded')) return 'The request came through a proxy.';
  return undefined;
}

/** Images, scripts and frames are fetched with no Origin. Following a link is fine. */
function isEmbeddedElsewhere(headers: Headers): boolean {
  const site = headers.get('sec-fetch-site');
  return (site === 'cross-site' || site === 'same-site') && headers.get('sec-fetch-dest') !== 'document';
}

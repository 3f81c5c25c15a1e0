/** An error response, with the server's code and message, or a request that got no response. */
export class RequestError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export interface Credentials {
  token(): string;
  onRefused(): void;
}

export interface RequestOptions {
  query?: Record<string, string | number | undefined>;
  body?: unknown;
  signal?: AbortSignal;
}

/** `path` is relative to the page, so that both can live under any prefix. */
export async function request(
  credentials: Credentials,
  path: string,
  { query = {}, body, signal }: RequestOptions = {},
): Promise<Response> {
  const url = new URL(path, document.baseURI);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== '') url.searchParams.set(name, String(value));
  }
  const token = credentials.token();
  const response = await fetch(url, {
    method: body === undefined ? 'GET' : 'POST',
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
    },
    body: JSON.stringify(body),
    signal,
  }).catch(() => {
    throw new RequestError('unreachable', 'The server cannot be reached.');
  });
  if (response.ok) return response;

  if ([401, 403].includes(response.status) && token === credentials.token()) credentials.onRefused();
  const answer: { error?: Partial<RequestError> } | null = await response.json().catch(() => null);
  const { code = 'failed', message = `The server answered with status ${response.status}.` } = answer?.error ?? {};
  throw new RequestError(code, message);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

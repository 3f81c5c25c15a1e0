/** Conversations are private and change with every turn, and a user's text in them is never markup. */
export const privateHeaders = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' } as const;

/** Headers stay a plain object, which Hono's Node server writes out without building a `Headers`. */
export function jsonResponse(body: unknown, status = 200, headers?: Record<string, string>): Response {
  return new Response(JSON.stringify(body), {
    status,
    headers: { 'content-type': 'application/json; charset=utf-8', ...privateHeaders, ...headers },
  });
}

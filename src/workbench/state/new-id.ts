/** `crypto.randomUUID` is missing from a page that is served over plain HTTP to another machine. */
export function newId(prefix: string, bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return `${prefix}-${Array.from(random, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** A piece of JSON on one line, for a report. */
export function showValue(value: unknown): string {
  return value === undefined ? 'nothing' : JSON.stringify(value);
}

/** A time in UTC. A delay may be so long that its end is not a valid date. */
export function showTime(time: number): string {
  const date = new Date(time);
  return Number.isNaN(date.getTime()) ? 'never' : date.toISOString();
}

import type { ReactNode } from 'react';

/** The time of day, with the date unless it is today's. */
export function Time({ at }: { at: number }): ReactNode {
  const date = new Date(at);
  // A delay may be so long that its end is not a valid date.
  if (Number.isNaN(date.getTime())) return 'never';
  const isToday = date.toDateString() === new Date().toDateString();
  return (
    <time dateTime={date.toISOString()} title={date.toLocaleString()}>
      {date.toLocaleString(undefined, { timeStyle: 'short', ...(!isToday && { dateStyle: 'medium' }) })}
    </time>
  );
}

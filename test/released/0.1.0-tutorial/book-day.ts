// book-day.ts
import { effect } from 'turnstate';
import { z } from 'zod';

export const bookDay = effect({
  output: z.object({ reference: z.string() }),
  // Call your calendar here, and hand it the key: after a crash, the call is made again with the same one.
  run: (day: string, { idempotencyKey }) => ({ reference: `${day}-${idempotencyKey}` }),
});

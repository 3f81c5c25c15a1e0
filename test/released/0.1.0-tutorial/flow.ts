// flow.ts
import { defineFlow } from 'turnstate';
import { z } from 'zod';
import { erase, tables, write } from './appointments.js';
import { machine } from './machine.js';

export const appointmentFlow = defineFlow({
  id: 'appointment',
  version: 1,
  machine,
  context: z.object({ day: z.string() }),
  view: (snapshot) => ({ day: snapshot.context.day, booked: snapshot.matches('booked') }),
  rules: {
    'books-only-after-a-fresh-yes': ({ event, trace }) =>
      !trace.some((entry) => entry.type === 'effect' && entry.name === 'bookDay') ||
      (event.type === 'message' && !event.stale && /yes/i.test(event.text)),
  },
  tables: [tables],
  write,
  erase,
  suggestions: { en: ['I need an appointment', 'Is Friday free?'] },
});

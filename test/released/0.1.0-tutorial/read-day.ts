// read-day.ts
import { askModel, modelFromEnvironment, task } from 'turnstate';
import { z } from 'zod';

export const days = ['Monday', 'Wednesday', 'Friday'] as const;
const reading = z.object({ day: z.enum(days).nullable() });
const model = modelFromEnvironment(process.env);

export const readDay = task({
  output: reading,
  run(message: string, { signal, reportUsage }) {
    if (!model) return { day: days.find((day) => message.toLowerCase().includes(day.toLowerCase())) ?? null };
    const instructions = `Give the day that the customer asks for: ${days.join(', ')}, or else null.`;
    return askModel({ model, schema: reading, instructions, input: { message }, signal, reportUsage });
  },
});

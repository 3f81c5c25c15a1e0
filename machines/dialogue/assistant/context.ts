import { z } from 'zod';
import { customerSchema } from '../customer.js';
import { heardSchema, progressSchema } from '../form/context.js';
import { handoffReasons } from '../handoff.js';
import { topicSchema, valuesSchema } from '../proposal.js';

export const assistantContextSchema = z.object({
  customer: customerSchema,
  /** How many messages in a row the assistant was unsure of, and asked about. */
  misses: z.int().min(0),
  /** The buttons that it offered for the latest of them. */
  offer: z.object({ topics: z.array(topicSchema), opening: z.string() }).optional(),
  /** Forms that wait while another is filled in, oldest first. */
  paused: z.array(progressSchema),
  /** The form that is about to be filled in, or that ended last. */
  current: progressSchema.optional(),
  /** The previous turn ended in an apology. */
  failedBefore: z.literal(true).optional(),

  // The rest lasts for one turn.
  heard: heardSchema.optional(),
  notice: z
    .object({
      reason: z.enum(handoffReasons),
      orderId: z.null(),
      pausedForms: z.array(z.object({ id: z.string(), values: valuesSchema })).optional(),
      form: z.object({ id: z.string(), values: valuesSchema, submitFailed: z.literal(true).optional() }).optional(),
    })
    .optional(),
});
export type AssistantContext = z.infer<typeof assistantContextSchema>;

import { z } from 'zod';
import type { ListedOrder, OrderFacts, ProductFacts, Receipt } from '../../../machines/support/shop-facts.js';
import { InvalidOutputError } from '../../runtime/call.js';
import { describeIssues } from '../../runtime/errors.js';

const longestText = 200;
const mostItems = 50;
const mostListed = 8;

const text = z
  .string()
  .trim()
  .min(1)
  .transform((value) => (value.length > longestText ? `${value.slice(0, longestText).toWellFormed()}…` : value));
const code = z.union(
  [z.string().trim().min(1).max(longestText), z.number().transform(String), z.bigint().transform(String)],
  {
    error: 'expected a string or a number',
  },
);
const day = z.union([
  z.date().transform(dayOf),
  text.transform((written) => written.replace(/(?<=^\d{4}-\d\d-\d\d)[T ].*/, '')),
]);

/** A detail that fails its schema is left out, so that the customer still gets the facts that decide. */
function detail<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema.optional().catch(undefined);
}

const summary = z.object({
  id: code,
  status: text,
  items: detail(
    z
      .array(z.union([text, z.object({ name: text }).transform(({ name }) => name)]))
      .transform((items) => (items.length > mostItems ? [...items.slice(0, mostItems), '…'] : items)),
  ),
  placedAt: detail(day),
});

const order = summary
  .extend({
    refundable: z.boolean(),
    cancellable: detail(z.boolean()),
    expectedAt: detail(day),
    deliveredAt: detail(day),
    carrier: detail(text),
    trackingNumber: detail(code),
    refundReference: detail(code),
    notRefundableReason: detail(text),
    // Not a mere detail: it is part of the refund's idempotency key.
    closedRefunds: z
      .int()
      .min(0)
      .nullish()
      .transform((count) => count || undefined),
  })
  .nullish();

const orders = z
  .array(z.unknown())
  .transform((all) => all.slice(0, mostListed))
  .pipe(z.array(summary));

const products = z.array(
  z.object({
    name: text,
    price: z.union(
      [
        z.number().min(0),
        z
          .string()
          .regex(/^\d{1,15}(\.\d+)?$/)
          .transform(Number),
      ],
      {
        error: 'expected a number',
      },
    ),
    currency: detail(text),
    description: detail(text),
    url: detail(z.string().max(500)),
  }),
);

const receipt = z.object({ reference: code });

export function readOrder(output: unknown): OrderFacts | null {
  return read('findOrder', order, output) ?? null;
}

export function readOrders(output: unknown): ListedOrder[] {
  return read('listOrders', orders, output);
}

export function readProducts(output: unknown): ProductFacts[] {
  return read('searchProducts', products, output);
}

export function readReceipt(name: 'requestRefund' | 'cancelOrder', output: unknown): Receipt {
  return read(name, receipt, output);
}

function read<T>(name: string, schema: z.ZodType<T>, output: unknown): T {
  const { data, error } = schema.safeParse(output);
  if (error)
    throw new InvalidOutputError(`shop.${name} returned a value that fails its schema: ${describeIssues(error)}`);
  return data;
}

/** The day in the server's time zone; but `new Date('2026-03-05')` is midnight in UTC, and means that day anywhere. */
function dayOf(date: Date): string {
  const isPlainDay = date.getTime() % 86_400_000 === 0;
  const local = new Date(date.getTime() - (isPlainDay ? 0 : date.getTimezoneOffset() * 60_000));
  return local.toISOString().slice(0, 10);
}

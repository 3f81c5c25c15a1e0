/** What the machine is told of the shop: plain data, as it is stored with a turn. */
import { z } from 'zod';

export const orderSchema = z.object({
  id: z.string(),
  status: z.string(),
  refundable: z.boolean(),
  cancellable: z.boolean().optional(),
  items: z.array(z.string()).optional(),
  placedAt: z.string().optional(),
  expectedAt: z.string().optional(),
  deliveredAt: z.string().optional(),
  carrier: z.string().optional(),
  trackingNumber: z.string().optional(),
  refundReference: z.string().optional(),
  notRefundableReason: z.string().optional(),
  closedRefunds: z.int().optional(),
});
export type OrderFacts = z.infer<typeof orderSchema>;

/** As much of an order as a customer needs to pick it from a list. */
export const listedOrderSchema = orderSchema.pick({ id: true, status: true, items: true, placedAt: true });
export type ListedOrder = z.infer<typeof listedOrderSchema>;

export const productSchema = z.object({
  name: z.string(),
  price: z.number(),
  currency: z.string().optional(),
  description: z.string().optional(),
  url: z.string().optional(),
});
export type ProductFacts = z.infer<typeof productSchema>;

export const receiptSchema = z.object({ reference: z.string() });
export type Receipt = z.infer<typeof receiptSchema>;

/** A model's choice among the shop's products. It gives only a place in the list, so it can invent no product. */
export const picksSchema = z.array(z.object({ index: z.int().min(0), reason: z.string().nullable() }));
export type Picks = z.infer<typeof picksSchema>;

/** The input of `requestRefund`, and with only an `orderId`, of `cancelOrder`. No `items` means the whole order. */
export const refundOrderSchema = z.object({
  orderId: z.string(),
  items: z.array(z.string()).optional(),
  closedRefunds: z.int().optional(),
});
export type RefundOrder = z.infer<typeof refundOrderSchema>;

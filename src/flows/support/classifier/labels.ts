import type { Intent } from '../../../../machines/support/decision.js';

/** The model tells apart a little more than the intents, because the flow treats these cases differently. */
export const intentOfLabel = {
  'order-status': 'order_status',
  refund: 'refund',
  /** An open search of the catalogue, which a budget narrows. */
  'product-search': 'product_advice',
  /** Sizes and comparisons, where a budget would change nothing. */
  'product-question': 'product_advice',
  human: 'human',
  cancel: 'cancel',
  other: 'other',
  /** A greeting, an "ok", an order number or a detail: it asks for nothing, so it never replaces a request. */
  aside: 'other',
} as const satisfies Record<string, Intent>;

export type Label = keyof typeof intentOfLabel;
export const labels = Object.keys(intentOfLabel) as Label[];

export const labelOfIntent: Record<Intent, Label> = {
  order_status: 'order-status',
  refund: 'refund',
  product_advice: 'product-search',
  human: 'human',
  cancel: 'cancel',
  other: 'other',
};

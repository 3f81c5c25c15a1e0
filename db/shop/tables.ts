import type { Kysely } from 'kysely';
import type { Tables } from '../migrate.js';
import { createShop } from './migrations/001-shop.js';
import { stockShop } from './migrations/002-sample-data.js';
import { addItemsAndCancelling } from './migrations/003-items-and-cancelling.js';

export interface OrderRow {
  id: string;
  user_id: string;
  status: string;
  product_id: string;
  /** Days, as YYYY-MM-DD. */
  placed_on: string;
  expected_on: string | null;
  delivered_on: string | null;
  carrier: string | null;
  tracking_number: string | null;
  /** 1 for goods that were sold without the right to return them. */
  final_sale: number;
  /** Set when the customer cancels the order through the assistant. */
  cancellation_reference?: string | null;
}

/** An item of an order beyond the one in its own row. */
export interface OrderItemRow {
  order_id: string;
  product_id: string;
}

/** A product as it is sold in one locale. */
export interface ProductRow {
  id: string;
  locale: string;
  name: string;
  description: string;
  /** The words that customers call this kind of product, separated by commas. */
  kind: string;
  /** The words for what it is good for, likewise. */
  uses: string;
  price: number;
  currency: string;
}

export interface RefundRequestRow {
  /** The primary key: an order has one refund request at most. */
  order_id: string;
  reference: string;
  idempotency_key: string;
  /** The ids of the products to refund, sorted and separated by commas. Null for the whole order. */
  product_ids: string | null;
}

export type ShopTables = {
  turnstate_shop_orders: OrderRow;
  turnstate_shop_order_items: OrderItemRow;
  turnstate_shop_products: ProductRow;
  turnstate_shop_refund_requests: RefundRequestRow;
};

export type ShopDb = Kysely<ShopTables>;

export const shopTables: Tables = { name: 'shop', migrations: [createShop, stockShop, addItemsAndCancelling] };

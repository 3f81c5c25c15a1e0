import type { Locale } from '../../../machines/protocol.js';
import type { Database } from '../../runtime/actors.js';
import type { EraseContext, Tables } from '../../runtime/flow.js';

/** What every function of a shop is given, besides its own fields. */
export interface ShopCall {
  /** Aborts at the deadline, or when the result is no longer wanted. */
  signal: AbortSignal;
  /** The engine's database, for a shop whose tables live there. */
  db: Database;
  /** The nearest of the three built-in locales to the customer's language. */
  locale: Locale;
  /** The language tag that the caller gave, if any, such as `ja`. */
  language?: string | undefined;
}

type Detail<T> = T | null | undefined;

/** Other fields are ignored and never stored, so a row of your own table will do. */
export interface Order {
  id: string | number;
  /** `pending`, `processing`, `shipped`, `delivered`, `cancelled`, `returned` and `refunded` are translated. */
  status: string;
  /** False once a refund request is open. */
  refundable: boolean;
  /** Whether `cancelOrder` may be called for it. Default: false. */
  cancellable?: Detail<boolean>;
  items?: Detail<readonly (string | { name: string })[]>;
  placedAt?: Detail<Date | string>;
  expectedAt?: Detail<Date | string>;
  deliveredAt?: Detail<Date | string>;
  carrier?: Detail<string>;
  trackingNumber?: Detail<string | number>;
  /** The reference of the refund request that is open, if one is. */
  refundReference?: Detail<string | number>;
  /** Why `refundable` is false, in the customer's language. */
  notRefundableReason?: Detail<string>;
  /** How many earlier refund requests of this order are closed. Each gives the next a new idempotency key. */
  closedRefunds?: Detail<number>;
}

export interface Product {
  name: string;
  /** A string of digits will do, as PostgreSQL's `numeric` arrives. */
  price: number | string;
  /** An ISO 4217 code, such as `TWD`. Any other text, such as `元`, is shown after the number. */
  currency?: Detail<string>;
  description?: Detail<string>;
  url?: Detail<string>;
}

type Awaitable<T> = T | Promise<T>;

/** All that the support flow knows of a business. What these functions return is validated before a guard sees it. */
export interface Shop {
  /** The order of this user, or null: also if it is someone else's. */
  findOrder(call: ShopCall & { orderId: string; userId: string }): Awaitable<Order | null | undefined>;
  /**
   * Opens a refund request. It runs after the turn's commit, at least once, so do nothing twice for one
   * `idempotencyKey`. The key is the same for one user and order in every conversation. Throw a `PermanentError` to
   * stop the retries. `items` is given only with `partialRefunds`, and only for a part of the order.
   */
  requestRefund(
    call: ShopCall & { orderId: string; userId: string; idempotencyKey: string; items?: string[] },
  ): Awaitable<{ reference: string | number }>;
  /** Set it if `requestRefund` honours `items`. Without it, a request for some of the items goes to a person. */
  partialRefunds?: boolean | undefined;
  /** The user's recent orders, newest first. A customer who gives no order ID can then pick one. */
  listOrders?(
    call: ShopCall & { userId: string },
  ): Awaitable<readonly (Pick<Order, 'id' | 'status'> & Partial<Order>)[]>;
  /**
   * Cancels an order that is `cancellable`, after the customer's yes. It runs at least once, as `requestRefund` does.
   * Without it, a request to cancel goes to a person.
   */
  cancelOrder?(
    call: ShopCall & { orderId: string; userId: string; idempotencyKey: string },
  ): Awaitable<{ reference: string | number }>;
  /** The products that match the customer's words, best first. `maxPrice` is null if they named no budget. */
  searchProducts(call: ShopCall & { query: string; maxPrice: number | null }): Awaitable<readonly Product[]>;
  /** Tables to create in the engine's database. */
  tables?: readonly Tables[] | undefined;
  /** Deletes what those tables hold about a user. */
  erase?(context: EraseContext): Promise<unknown>;
}

import { statement } from '../statement.js';
import type { RefundRequestRow, ShopDb } from './tables.js';

export const selectOrder = statement((db: ShopDb, order: { orderId: string; userId: string; locale: string }) =>
  db
    .selectFrom('turnstate_shop_orders as o')
    .leftJoin('turnstate_shop_products as p', (join) =>
      join.onRef('p.id', '=', 'o.product_id').on('p.locale', '=', order.locale),
    )
    .leftJoin('turnstate_shop_refund_requests as r', 'r.order_id', 'o.id')
    .selectAll('o')
    .select(['p.name as product', 'r.reference'])
    .where('o.id', '=', order.orderId)
    .where('o.user_id', '=', order.userId),
);

export const selectProducts = statement((db: ShopDb, { locale }: { locale: string }) =>
  db.selectFrom('turnstate_shop_products').selectAll().where('locale', '=', locale).orderBy('price'),
);

/** Returns the order's refund request: this one, or the one that was there first. */
export const insertRefundRequest = statement((db: ShopDb, { order_id, reference, idempotency_key }: RefundRequestRow) =>
  db
    .insertInto('turnstate_shop_refund_requests')
    .values({ order_id, reference, idempotency_key })
    // An update that changes nothing, because `do nothing` would return no row.
    .onConflict((conflict) => conflict.column('order_id').doUpdateSet({ order_id }))
    .returning('reference'),
);

export async function deleteOrdersOf(db: ShopDb, userId: string): Promise<void> {
  const orders = db.selectFrom('turnstate_shop_orders').select('id').where('user_id', '=', userId);
  await db.deleteFrom('turnstate_shop_refund_requests').where('order_id', 'in', orders).execute();
  await db.deleteFrom('turnstate_shop_orders').where('user_id', '=', userId).execute();
}

import type { Migration } from '../../migrate.js';
import type { ShopDb, ShopTables } from '../tables.js';

export const addItemsAndCancelling: Migration = async (database) => {
  const { schema } = database;
  await schema.alterTable('turnstate_shop_orders').addColumn('cancellation_reference', 'text').execute();
  await schema.alterTable('turnstate_shop_refund_requests').addColumn('product_ids', 'text').execute();
  await schema
    .createTable('turnstate_shop_order_items')
    .addColumn('order_id', 'text', (column) => column.notNull().references('turnstate_shop_orders.id'))
    .addColumn('product_id', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('turnstate_shop_order_items_key', ['order_id', 'product_id'])
    .execute();
  await addOrderOfTwoItems(database.withTables<ShopTables>());
};

async function addOrderOfTwoItems(db: ShopDb): Promise<void> {
  // Copying an order keeps the new one among the others in time, and gives none to a user who has been erased.
  const like = await db
    .selectFrom('turnstate_shop_orders')
    .select(['user_id', 'placed_on', 'expected_on', 'delivered_on', 'carrier'])
    .where('id', '=', 'ORD-6789')
    .executeTakeFirst();
  if (!like) return;
  const order = { id: 'ORD-7890', status: 'delivered', product_id: 'runners', tracking_number: 'SP48207890' };
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('turnstate_shop_orders')
    .values({ ...like, ...order, final_sale: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (!numInsertedOrUpdatedRows) return;
  await db.insertInto('turnstate_shop_order_items').values({ order_id: order.id, product_id: 'down-jacket' }).execute();
}

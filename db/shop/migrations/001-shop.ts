import type { ColumnDefinitionBuilder } from 'kysely';
import type { Migration } from '../../migrate.js';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export const createShop: Migration = async ({ schema }) => {
  await schema
    .createTable('turnstate_shop_products')
    .addColumn('id', 'text', required)
    .addColumn('locale', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('uses', 'text', required)
    .addColumn('price', 'integer', required)
    .addColumn('currency', 'text', required)
    .addPrimaryKeyConstraint('turnstate_shop_products_key', ['id', 'locale'])
    .execute();

  await schema
    .createTable('turnstate_shop_orders')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('user_id', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('product_id', 'text', required)
    .addColumn('placed_on', 'text', required)
    .addColumn('expected_on', 'text')
    .addColumn('delivered_on', 'text')
    .addColumn('carrier', 'text')
    .addColumn('tracking_number', 'text')
    .addColumn('final_sale', 'integer', required)
    .execute();

  await schema
    .createTable('turnstate_shop_refund_requests')
    .addColumn('order_id', 'text', (column) => column.primaryKey().references('turnstate_shop_orders.id'))
    .addColumn('reference', 'text', required)
    .addColumn('idempotency_key', 'text', required)
    .execute();
};

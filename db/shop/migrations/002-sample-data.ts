import type { Migration } from '../../migrate.js';
import { sampleProducts } from '../sample-products.js';
import type { OrderRow, ShopTables } from '../tables.js';

export const stockShop: Migration = async (database) => {
  const db = database.withTables<ShopTables>();
  await db.insertInto('turnstate_shop_products').values(sampleProducts()).execute();
  await db.insertInto('turnstate_shop_orders').values(sampleOrders()).execute();
};

/** Dated from the day that the database is made, so that a parcel on its way is not years late. */
function sampleOrders(): OrderRow[] {
  const day = (fromToday: number): string => new Date(Date.now() + fromToday * 86_400_000).toISOString().slice(0, 10);
  const order = (id: string, status: string, product: string, daysAgo: number, rest?: Partial<OrderRow>): OrderRow => {
    const left = status === 'shipped' || status === 'delivered';
    return {
      id,
      user_id: 'demo',
      status,
      product_id: product,
      placed_on: day(-daysAgo),
      expected_on: status === 'cancelled' ? null : day(4 - daysAgo),
      delivered_on: status === 'delivered' ? day(3 - daysAgo) : null,
      carrier: left ? 'Swift Post' : null,
      tracking_number: left ? `SP4820${id.slice(-4)}` : null,
      final_sale: 0,
      ...rest,
    };
  };
  return [
    order('ORD-1234', 'delivered', 'trail-pack', 6),
    order('ORD-2345', 'shipped', 'earbuds', 2),
    order('ORD-3456', 'processing', 'tent', 0),
    order('ORD-4567', 'delivered', 'bottle', 12, { final_sale: 1 }),
    order('ORD-5678', 'cancelled', 'rain-shell', 20),
    order('ORD-6789', 'delivered', 'boots', 9),
    order('ORD-9876', 'delivered', 'headphones', 5, { user_id: 'another-customer' }),
  ];
}

import { mergeList } from './merge-pages.js';
import { readyValue } from './page-state.js';
import { settle } from './settle.js';
import type { Tools } from './workbench.js';

const conversationsPerPage = 30;

export interface Listing {
  refreshList(): Promise<void>;
  listMore(): Promise<void>;
}

export function listing({ store, api, now, reporting }: Tools): Listing {
  async function listMore(): Promise<void> {
    const { filters, list } = now();
    const cursor = readyValue(list)?.next;
    if (!cursor) return;
    const page = await api.list({ ...filters, cursor, limit: conversationsPerPage });
    const known = readyValue(now().list);
    if (now().filters !== filters || known?.next !== cursor) return;
    const value = { conversations: [...known.conversations, ...page.conversations], next: page.next };
    store.trigger.listChanged({ list: { status: 'ready', value } });
  }

  return {
    listMore: () => reporting(listMore()),

    async refreshList() {
      const { filters } = now();
      const list = await settle(api.list({ ...filters, limit: conversationsPerPage }));
      if (now().filters !== filters) return;
      const known = readyValue(now().list);
      if (list.status === 'ready')
        store.trigger.listChanged({ list: { ...list, value: mergeList(known, list.value) } });
      else if (!known) store.trigger.listChanged({ list });
    },
  };
}

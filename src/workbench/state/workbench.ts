import { type Api, createApi } from '../server/api.js';
import { messageOf } from '../server/request.js';
import { type Forking, forking } from './forking.js';
import { type Listing, listing } from './listing.js';
import type { PageState, Preferences } from './page-state.js';
import { type Reading, reading } from './reading.js';
import { type Sending, sending } from './sending.js';
import { settle } from './settle.js';
import { createPageStore, type PageStore } from './store.js';

/** What each group of the workbench's actions works with. */
export interface Tools {
  store: PageStore;
  api: Api;
  now(): PageState;
  /** Shows why some work failed, if it does. */
  reporting(work: Promise<unknown>): Promise<void>;
}

/** The page's state, and all that can be done to it through the server. */
export interface Workbench extends Tools, Listing, Reading, Sending, Forking {
  connect(): Promise<void>;
}

export function createWorkbench(preferences: Preferences): Workbench {
  const store = createPageStore(preferences);
  const now = (): PageState => store.getSnapshot().context;
  const api = createApi({ token: () => now().token, onRefused: () => store.trigger.tokenRefused() });
  const reporting = (work: Promise<unknown>): Promise<void> =>
    work.then(
      () => {},
      (error) => store.trigger.problemChanged({ problem: messageOf(error) }),
    );

  const tools = { store, api, now, reporting };
  const reader = reading(tools);
  return {
    ...tools,
    ...listing(tools),
    ...reader,
    ...sending(tools, reader),
    ...forking(tools),

    async connect() {
      store.trigger.overviewChanged({ overview: { status: 'loading' } });
      const overview = await settle(api.overview());
      store.trigger.overviewChanged({ overview });
      if (overview.status === 'ready' && now().stored?.status === 'failed') await reader.reload();
    },
  };
}

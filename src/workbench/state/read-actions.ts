import { RequestError } from '../server/request.js';
import { readyValue, toRemote } from './page-state.js';
import { hasEarlierTurns, hasLaterTurns, selectedTurn, shownTurns } from './selectors.js';
import type { ActionContext } from './workbench.js';

/** A link to a turn also shows some of what followed. */
const turnsAfterLinked = 20;

export interface ReadActions {
  loadChart(flow: string): Promise<void>;
  open(conversationId: string, turn?: number | null): Promise<void>;
  /** Reads afresh the page that holds the selected turn. */
  reload(): Promise<void>;
  readEarlier(): Promise<void>;
  readLater(): Promise<void>;
  /** Adds the turns that have been stored since the last one shown. Rejects if the server did not answer. */
  catchUp(): Promise<void>;
  step(by: 1 | -1): Promise<void>;
  /** Selects a turn, reading it first if need be. Null is the latest. */
  goTo(seq: number | null): Promise<void>;
}

export function readActions({ store, api, now, showingErrors }: ActionContext): ReadActions {
  async function reload(): Promise<void> {
    const { conversationId, selected } = now();
    const stored = await toRemote(api.turns(conversationId, selected ? { upTo: selected + turnsAfterLinked } : {}));
    const isWanted = now().conversationId === conversationId && now().selected === selected;
    if (isWanted) store.trigger.turnsReplaced({ stored });
  }

  async function readNext(side: 'earlier' | 'later'): Promise<void> {
    const { conversationId, stored } = now();
    const edge = readyValue(stored)?.turns.at(side === 'earlier' ? 0 : -1);
    if (!edge) return;
    const page = await api.turns(conversationId, side === 'earlier' ? { upTo: edge.seq - 1 } : { after: edge.seq });
    // Otherwise the reader has jumped elsewhere meanwhile, and this page would leave a gap.
    if (readyValue(now().stored)?.turns.includes(edge)) store.trigger.turnsAdded({ page });
  }

  function neighbour(by: number): number | undefined {
    const turns = shownTurns(now());
    return turns[turns.findIndex(({ seq }) => seq === selectedTurn(now())?.seq) + by]?.seq;
  }

  return {
    reload,
    readEarlier: () => showingErrors(readNext('earlier')),
    readLater: () => showingErrors(readNext('later')),

    async loadChart(flow) {
      store.trigger.chartChanged({ flow, chart: { status: 'loading' } });
      const { allArrows } = store.getSnapshot().context;
      const chart = await toRemote(api.chart(flow, allArrows));
      if (store.getSnapshot().context.allArrows === allArrows) store.trigger.chartChanged({ flow, chart });
    },

    open(conversationId, turn = null) {
      store.trigger.conversationOpened({ conversationId, turn });
      return reload();
    },

    async catchUp() {
      const { conversationId } = now();
      if (hasLaterTurns(now()) && now().selected !== null) return;
      try {
        await readNext('later');
        // More than a page has been missed.
        if (now().selected === null && !now().fork && hasLaterTurns(now())) await reload();
      } catch (error) {
        if (!(error instanceof RequestError && error.code === 'conversation_not_found')) throw error;
        if (now().conversationId !== conversationId) return;
        store.trigger.turnsReplaced({ stored: { status: 'failed', error: error.message } });
      }
    },

    async step(by) {
      const hasMore = by < 0 ? hasEarlierTurns(now()) : hasLaterTurns(now());
      if (neighbour(by) === undefined && hasMore) await showingErrors(readNext(by < 0 ? 'earlier' : 'later'));
      const seq = neighbour(by);
      if (seq !== undefined) store.trigger.turnSelected({ seq });
    },

    async goTo(seq) {
      store.trigger.turnSelected({ seq });
      const { selected, fork } = now();
      const isRead = selected === null ? !hasLaterTurns(now()) : selectedTurn(now())?.seq === selected;
      if (!isRead && !fork) await reload();
    },
  };
}

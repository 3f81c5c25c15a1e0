import { useLayoutEffect } from 'react';
import { usePage, useWorkbench } from '../state/use-workbench.js';

/** The narrowest windows, in pixels, in which the list leaves the chart enough room. */
const roomFrom = { withoutTurns: 1100, withTurns: 1700 };

/** Shows or hides the list as each conversation opens. After that it is the reader's to toggle. */
export function useListWhenRoom(): void {
  const { store } = useWorkbench();
  const storedId = usePage((page) => page.stored && page.conversationId);
  useLayoutEffect(() => {
    store.trigger.listToggled({ shown: innerWidth >= (storedId ? roomFrom.withTurns : roomFrom.withoutTurns) });
  }, [store, storedId]);
}

import type { Outcome } from '../../../machines/protocol.js';
import { forkAt, shownFlowId } from './selectors.js';
import type { ActionContext } from './workbench.js';

export interface ForkActions {
  forkFrom(seq: number): void;
  /** Forks by taking a turn again with another outcome for one of its tasks, counted from 0. Rejects if refused. */
  forkWithOutcome(seq: number, task: number, outcome: Outcome): Promise<void>;
  /** Downloads the turns up to `seq` as a scenario file. */
  exportUpTo(seq: number): Promise<void>;
}

export function forkActions({ store, api, now, showingErrors }: ActionContext): ForkActions {
  return {
    forkFrom: (seq) => store.trigger.forkChanged({ fork: forkAt(now(), seq) }),

    async forkWithOutcome(seq, task, outcome) {
      const fork = await api.continueFork(forkAt(now(), seq), { type: 'edit', task, outcome });
      if (now().conversationId === fork.conversationId) store.trigger.forkChanged({ fork });
    },

    exportUpTo(seq) {
      const fork = forkAt(now(), seq);
      const name = `${shownFlowId(now())}-${fork.conversationId}${fork.turns.length ? '-fork' : ''}.yaml`;
      return showingErrors(api.exportScenario(fork).then(({ scenario }) => download(name, scenario)));
    },
  };
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/yaml' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

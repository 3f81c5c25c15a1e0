import type { ReactNode } from 'react';
import { Button } from '../parts/button.js';
import { usePage, useWorkbench } from '../state/use-workbench.js';

export function Toasts(): ReactNode {
  const { store } = useWorkbench();
  const offline = usePage((page) => page.offline);
  const problem = usePage((page) => page.problem);
  return (
    <div className="toasts">
      {offline && (
        <p role="status">
          <span className="spinner" />
          Live updates have stopped. Reconnecting…
        </p>
      )}
      {problem && (
        <p role="alert">
          {problem}
          <Button
            icon="cross"
            look="quiet"
            label="Dismiss"
            onClick={() => store.trigger.problemChanged({ problem: null })}
          />
        </p>
      )}
    </div>
  );
}

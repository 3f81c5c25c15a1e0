import { useEffect } from 'react';
import { useWorkbench } from '../state/use-workbench.js';

/** The arrow keys step through the turns from anywhere on the page that has no use for them itself. */
export function useTimelineKeys(): void {
  const { step, goTo } = useWorkbench();
  useEffect(() => {
    const moves: Record<string, () => Promise<void>> = {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      Home: () => goTo(1),
      End: () => goTo(null),
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const move = moves[event.key];
      if (!move || isTaken(event)) return;
      event.preventDefault();
      void move();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [step, goTo]);
}

function isTaken({ target, altKey, ctrlKey, metaKey, shiftKey, isComposing }: KeyboardEvent): boolean {
  if (altKey || ctrlKey || metaKey || shiftKey || isComposing) return true;
  const ownKeys = 'dialog, input, select, pre, textarea:not(:placeholder-shown)';
  return target instanceof Element && target.closest(ownKeys) !== null;
}

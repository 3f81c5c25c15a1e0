import type { ReactNode } from 'react';
import { Button } from '../parts/button.js';
import { Icon } from '../parts/icon.js';
import { isSending } from '../state/selectors.js';
import { usePage, useWorkbench } from '../state/use-workbench.js';
import { Composer } from './composer.js';
import { canReply, isHandedOff, operatorEvents } from './hand-off.js';

/** The operator has a box of their own, so that nothing is ever sent in the wrong name. */
export function OperatorControls(): ReactNode {
  const { send } = useWorkbench();
  const [handedOff, offersReply, sending] = usePage((page) => [isHandedOff(page), canReply(page), isSending(page)]);
  if (!handedOff && !offersReply) return null;

  return (
    <section className="operator-desk" aria-label="Operator">
      {handedOff && (
        <header>
          <Icon name="person" />
          <strong>Handed off</strong>
          <Button
            disabled={sending}
            onClick={() => send({ type: 'dispatch', event: { type: operatorEvents.handBack } })}
          >
            Hand back
          </Button>
        </header>
      )}
      {offersReply && <Composer speaker="operator" />}
    </section>
  );
}

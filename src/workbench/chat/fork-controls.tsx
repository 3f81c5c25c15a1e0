import { type ReactNode, useState } from 'react';
import type { PendingEffect } from '../../runtime/snapshot.js';
import { Button } from '../parts/button.js';
import { Icon } from '../parts/icon.js';
import { JsonDialog, outcomeChoices } from '../parts/json-dialog.js';
import { delayName } from '../parts/names.js';
import { isSending, lastShownTurn, shownFlow } from '../state/selectors.js';
import { usePage, useWorkbench } from '../state/use-workbench.js';

export function ForkBanner(): ReactNode {
  const { store } = useWorkbench();
  const at = usePage((page) => page.fork?.at);
  if (at === undefined) return null;
  return (
    <section className="fork-banner" aria-label="Fork">
      <Icon name="fork" />
      <p>
        <strong>Fork {at ? `after turn ${at}` : 'from the start'}</strong>
        Not stored, and no effect runs.
      </p>
      <Button onClick={() => store.trigger.forkLeft()}>Leave fork</Button>
    </section>
  );
}

/** In a fork, effects and timers wait until someone ends or fires them with these buttons. */
export function ForkPendingWork(): ReactNode {
  const { send } = useWorkbench();
  const snapshot = usePage((page) => page.fork && lastShownTurn(page)?.snapshot);
  const sending = usePage(isSending);
  if (!snapshot || snapshot.effects.length + snapshot.timers.length === 0) return null;
  const timers = snapshot.timers.map(({ actor, id }) => (actor ? `${actor}/${id}` : id));
  return (
    <div className="fork-waits">
      {snapshot.effects.map((effect) => (
        <EffectSettler key={effect.id} effect={effect} />
      ))}
      {timers.map((timer) => (
        <Button key={timer} icon="timer" disabled={sending} onClick={() => send({ type: 'timer', timer })}>
          Fire {delayName(timer)}
        </Button>
      ))}
    </div>
  );
}

function EffectSettler({ effect: { id, name, actor } }: { effect: PendingEffect }): ReactNode {
  const { sendOrReject } = useWorkbench();
  const output = usePage((page) => shownFlow(page)?.effects[actor ? `${actor}/${name}` : name]);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="outcome" look="primary" onClick={() => setOpen(true)}>
        Settle {name}…
      </Button>
      {isOpen && (
        <JsonDialog
          title={`Settle ${name}`}
          hint="An effect does not run in a fork. Say how it ends."
          action="Settle"
          choices={outcomeChoices({ ok: true, output }, (outcome) =>
            sendOrReject({ type: 'outcome', effect: id, outcome }),
          )}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

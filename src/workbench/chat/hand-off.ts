import { activeStates, stateId } from '../chart/lighting.js';
import type { PageState } from '../state/page-state.js';
import { hasLaterTurns, lastShownTurn, shownChart, shownFlow } from '../state/selectors.js';

/** Any flow that declares these names gets the operator's controls. */
export const operatorEvents = {
  reply: 'operator.reply',
  handBack: 'operator.handBack',
  takeOver: 'operator.takeOver',
};

export function declares(page: PageState, type: string): boolean {
  return type in (shownFlow(page)?.events ?? {});
}

/** State names are a flow's own, so a conversation counts as handed off wherever it could be handed back. */
export function isHandedOff(page: PageState): boolean {
  return accepts(page, operatorEvents.handBack);
}

export function canReply(page: PageState): boolean {
  return accepts(page, operatorEvents.reply) && (isHandedOff(page) || !declares(page, operatorEvents.handBack));
}

export function canTakeOver(page: PageState): boolean {
  return accepts(page, operatorEvents.takeOver) && !isHandedOff(page);
}

/** Whether one of the states that the conversation is in now has a transition for a declared event. */
function accepts(page: PageState, type: string): boolean {
  const [chart, turn] = [shownChart(page), lastShownTurn(page)];
  if (!chart || !turn || hasLaterTurns(page) || !declares(page, type)) return false;
  const active = activeStates(turn.snapshot.machine);
  return [...chart.nodes.flatMap(({ lines }) => lines), ...chart.edges]
    .flatMap(({ transitions }) => transitions)
    .some(({ actor, from, event }) => event === type && active.has(stateId(actor, from)));
}

import { callsTo, type RuledTurn, runningChildren } from '../../ruled-turn.js';
import { mostAsks, readAnswer } from '../confirmation.js';
import type { Proposal } from '../proposal.js';
import { type DialogueSettings, findForm } from '../settings.js';
import type { FilledForm, FormContext } from './context.js';
import { missingFields, sameValues, validValues } from './spec.js';

type Turn = RuledTurn<unknown>;
type RuleName = 'form-full-and-valid' | 'form-confirmed' | 'form-submitted-once' | 'form-asks-twice-at-most';

/** A form's machine between two turns. */
export interface OpenForm {
  state: 'asking' | 'confirming' | 'failed' | 'submitting';
  context: FormContext;
}

/** The forms that are open before or after a turn, in a flow that invokes form machines under these names. */
export function openForms({ stored }: Turn, moment: 'before' | 'after', ...actors: string[]): OpenForm[] {
  return runningChildren(stored?.[moment], ...actors).map(({ value, context }) => ({
    state: Object(value).waiting ?? value,
    context: context as FormContext,
  }));
}

/**
 * The rules of a flow's form machines, which are given by their names in `setup({ actors })`. The rules read what a turn
 * did, so that a wrong guard cannot take them with it.
 */
export function formRules(machines: Record<string, DialogueSettings>): Record<RuleName, (turn: Turn) => boolean> {
  const actors = Object.keys(machines);
  const all = { forms: Object.values(machines).flatMap(({ forms }) => forms) };
  const submissions = (turn: Turn): FilledForm[] =>
    callsTo(turn, 'submitForm')
      .map(({ input }) => input as FilledForm)
      .filter(({ form }) => findForm(all, form));
  const opened = (turn: Turn, moment: 'before' | 'after', id: string): OpenForm | undefined =>
    openForms(turn, moment, ...actors).find(({ context }) => context.form === id);

  function isFullAndValid({ form: id, values }: FilledForm, turn: Turn): boolean {
    const form = findForm(all, id);
    const { skipped = [], today } = opened(turn, 'after', id)?.context ?? {};
    if (!form || !sameValues(values, validValues(form, values, today))) return false;
    return missingFields(form, values, skipped).length === 0;
  }

  function isConfirmed({ form: id, values }: FilledForm, turn: Turn): boolean {
    const { confirm, subject = [] } = findForm(all, id) ?? {};
    if (confirm === undefined) return turn.event.stale === false;
    const before = opened(turn, 'before', id);
    if (before?.state !== 'confirming' || !before.context.shown || !sameValues(before.context.shown, values))
      return false;
    const { stale, text = '' } = turn.event;
    const { language } = before.context.customer;
    const isYes = ({ word }: DialogueSettings): boolean =>
      readAnswer(text, { yes: word('yes', language), no: word('no', language), subject }) === 'yes';
    return stale === false && Object.values(machines).some(isYes);
  }

  function countsTheAsk({ state, context }: OpenForm, turn: Turn): boolean {
    if (state !== 'asking' && state !== 'confirming') return true;
    if (context.timesAsked > mostAsks) return false;
    const before = opened(turn, 'before', context.form)?.context;
    const reading = callsTo(turn, 'readAnswer').at(-1)?.outcome;
    if (before?.asked !== context.asked || turn.event.stale !== false || !reading?.ok || before.failedBefore)
      return true;
    const onlyAnswers = (reading.output as Proposal[]).every(
      (proposal) => proposal.type === 'set' && proposal.field === context.asked,
    );
    return !onlyAnswers || context.timesAsked === before.timesAsked + 1;
  }

  return {
    /** A form is submitted only when every field that applies has a valid value or, if optional, was skipped. */
    'form-full-and-valid': (turn) => submissions(turn).every((filled) => isFullAndValid(filled, turn)),

    /**
     * A form with a summary is submitted only after a fresh yes, and only with the values that were last shown.
     * A stale message submits no form at all.
     */
    'form-confirmed': (turn) => submissions(turn).every((filled) => isConfirmed(filled, turn)),

    /** A form is not submitted again while it is being submitted, and is closed once that has succeeded. */
    'form-submitted-once': (turn) => {
      const submitted = submissions(turn).map(({ form }) => form);
      if (new Set(submitted).size < submitted.length) return false;
      const underWay = openForms(turn, 'before', ...actors).filter(({ state }) => state === 'submitting');
      if (underWay.some(({ context }) => submitted.includes(context.form))) return false;
      const { name, outcome } = turn.event;
      const succeeded = name === 'submitForm' && outcome?.ok && 'result' in Object(outcome.output);
      return (
        !succeeded ||
        underWay.every(({ context }) => (opened(turn, 'after', context.form)?.state ?? 'submitting') === 'submitting')
      );
    },

    /** A question that is asked again after a failed answer is counted, and none is asked more than twice. */
    'form-asks-twice-at-most': (turn) => openForms(turn, 'after', ...actors).every((form) => countsTheAsk(form, turn)),
  };
}

import type { AnyEventObject } from 'xstate';
import type { z } from 'zod';
import type { Outcome } from '../../../machines/protocol.js';
import { type CallDefinition, type CallName, qualifiedName } from '../../runtime/actors.js';
import { succeeded } from '../../runtime/call.js';
import { describeIssues, messageOf } from '../../runtime/errors.js';
import type { OutcomeClasses } from '../../runtime/exploration.js';
import type { Flow } from '../../runtime/flow.js';
import type { MachineState } from '../../runtime/snapshot.js';
import { invalidExploration } from './check-exploration.js';
import type { Gap, Verification } from './report.js';
import { classesOf, fieldValues, Underivable } from './schema-classes.js';

const defaultMessages = ['hello', ''];

/** The samples for one task or effect. */
interface CallSamples {
  name: string;
  definition: CallDefinition;
  derived: unknown[] | Underivable;
  /** By the call's input as JSON, where the classes depend on it. */
  byInput: Map<string, Outcome[]>;
}

/** The inputs to try: one sample of each class of message, event and outcome. */
export class Samples {
  readonly events: AnyEventObject[];
  readonly #flow: Flow;
  readonly #gaps = new Set<string>();
  readonly #messages = new Set<string>();
  readonly #calls: CallSamples[] = [];

  constructor(flow: Flow) {
    this.#flow = flow;
    this.events = Object.entries(flow.events ?? {}).flatMap(([type, schema]) => this.#eventsOf(type, schema));
  }

  /** The classes that could not be derived. */
  get gaps(): Gap[] {
    return [...this.#gaps].map((message) => ({ kind: 'classes', message }));
  }

  messages(machine: MachineState | undefined): readonly string[] {
    const { messages = defaultMessages } = this.#flow.verify ?? {};
    const texts = typeof messages === 'function' ? messages(machine?.value, machine?.context as never) : messages;
    if (!texts.length && !machine) this.#gaps.add('verify.messages has no message to start a conversation with.');
    for (const text of texts) this.#messages.add(text);
    return texts;
  }

  outcomes(call: CallName & { input?: unknown }, definition: CallDefinition): Outcome[] {
    const { outcomes: allHints = {} } = this.#flow.verify ?? {};
    const name = qualifiedName(call) in allHints ? qualifiedName(call) : call.name;
    const hints = allHints[name] ?? {};
    let known = this.#calls.find((other) => other.name === name && other.definition === definition);
    if (!known) {
      known = { name, definition, derived: derive(definition.output, hints), byInput: new Map() };
      this.#calls.push(known);
    }
    const inputKey = typeof hints.outputs === 'function' ? JSON.stringify([call.input]) : '';
    const outcomes = known.byInput.get(inputKey) ?? [...this.#successes(known, hints, call.input), ...failures(hints)];
    known.byInput.set(inputKey, outcomes);
    return outcomes;
  }

  tried(): Verification['classes'] {
    const outcomes = this.#calls.map(({ name, byInput }) => {
      const all = [...byInput.values()].flat();
      const fields = [...fieldValues(all.map((outcome) => (outcome.ok ? outcome.output : undefined)))];
      return {
        name,
        count: new Set(all.map((outcome) => JSON.stringify(outcome))).size,
        fields: Object.fromEntries(fields.map(([path, values]) => [path, [...values].map((json) => JSON.parse(json))])),
      };
    });
    return { messages: [...this.#messages], events: [...new Set(this.events.map(({ type }) => type))], outcomes };
  }

  #successes({ name, definition, derived }: CallSamples, hints: OutcomeClasses, input: unknown): Outcome[] {
    const fallback = derived instanceof Underivable ? [] : derived;
    const { outputs = fallback } = hints;
    const samples = typeof outputs === 'function' ? outputs(input as never, fallback as never[]) : outputs;
    const asksForDerived = typeof outputs === 'function' && outputs.length > 1;
    const restsOnDerived = !samples.length || asksForDerived || Boolean(hints.thresholds ?? hints.values);
    if (derived instanceof Underivable && restsOnDerived) {
      const remedy = definition.output
        ? 'Give its values or outputs'
        : 'Give it one (z.void() for nothing), or its outputs';
      this.#gaps.add(
        `The outputs of "${name}" have no classes: ${derived.message}. ${remedy} in verify.outcomes.${name}.`,
      );
    } else if (!samples.length) {
      this.#gaps.add(`verify.outcomes.${name} gives no outputs, so only its failure was tried.`);
    }
    return samples.map((sample) => succeeded(name, this.#parsed(definition.output, sample, `an output of "${name}"`)));
  }

  #eventsOf(type: string, schema: z.ZodType<object>): AnyEventObject[] {
    const given = this.#flow.verify?.events?.filter((event) => event.type === type) ?? [];
    const samples = given.length ? given.map(({ type: _, ...fields }) => fields) : derive(schema);
    if (samples instanceof Underivable) {
      this.#gaps.add(`The event "${type}" has no classes: ${samples.message}. Give samples of it in verify.events.`);
      return [];
    }
    return samples.map((fields) => ({ ...(this.#parsed(schema, fields, `a sample of "${type}"`) as object), type }));
  }

  /** The machine gets what the engine would give it: a sample after its schema has parsed it. */
  #parsed(schema: z.ZodType | undefined, sample: unknown, what: string): unknown {
    const result = schema?.safeParse(sample);
    if (result?.error)
      throw invalidExploration(this.#flow, `${what} fails its schema: ${describeIssues(result.error)}`);
    return result ? result.data : sample;
  }
}

function derive(schema: z.ZodType | undefined, hints?: OutcomeClasses): unknown[] | Underivable {
  if (!schema) return new Underivable('', 'has no output schema');
  try {
    return classesOf(schema, hints);
  } catch (error) {
    return error instanceof Underivable ? error : new Underivable('', `throws on a sample (${messageOf(error)})`);
  }
}

function failures({ errorCodes = [] }: OutcomeClasses): Outcome[] {
  const error = { name: 'Error', message: 'It failed.' };
  return [{ ok: false, error }, ...errorCodes.map((code): Outcome => ({ ok: false, error: { ...error, code } }))];
}

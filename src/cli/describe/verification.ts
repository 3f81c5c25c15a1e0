import type { Outcome } from '../../../machines/protocol.js';
import { timerName } from '../../debug/timer-name.js';
import type { ExampleTurn, RuleResult, Verification } from '../../debug/verify/report.js';
import { describeState } from '../../runtime/snapshot.js';
import type { TraceEntry, TurnEvent } from '../../runtime/trace.js';
import { counted } from '../layout.js';
import { paint, printable } from '../output.js';

const colours = { passed: 'green', failed: 'red', incomplete: 'yellow' } as const;
const marks = { passed: '✓', failed: '✗', incomplete: '?' } as const;
const longestValue = 240;
/** A random walk is long, and what matters is where it ends. `--json` has all of it. */
const turnsOfWalk = 3;

export function describeVerification(result: Verification, { classes = false }: { classes?: boolean }): string {
  const { flow, verdict, rules, faults, gaps, explored } = result;
  const taken = explored.transitions - explored.neverTaken.length;
  const lines = [
    ...(rules.length ? rules.flatMap(describeRule) : ['It declares no rules, so only its structure was checked.']),
    ...faults.flatMap(({ message, conversation = [] }) => [marked('failed', message), ...transcript(conversation)]),
    ...gaps.flatMap(({ message, conversations = [] }) => [
      marked('incomplete', message),
      ...conversations.flatMap((turns, index) => [
        `  ${index ? 'The other' : 'One'} ends:`,
        ...transcript(turns, turnsOfWalk),
      ]),
    ]),
    `Explored ${counted(explored.states, 'state')} in ${counted(explored.turns, 'turn')}, ` +
      `taking ${taken} of ${counted(explored.transitions, 'transition')}.` +
      (explored.walkedTurns ? ` Cross-checked the key on ${counted(explored.walkedTurns, 'random turn')}.` : ''),
    ...(explored.languageTurns
      ? [`Checked ${result.classes.languages?.join(', ')} in ${counted(explored.languageTurns, 'more turn')}.`]
      : []),
    ...explored.switchedOff.map((state) => printable(`Switched off by the flow's options: ${state}`)),
    ...(verdict === 'passed' || classes ? explored.neverTaken : []).map(({ actor, from, label }) =>
      printable(`Never taken: ${[actor, from].filter(Boolean).join('/') || flow}, ${label || 'always'}`),
    ),
    ...(classes ? listClasses(result.classes) : [summariseClasses(result.classes)]).map(printable),
  ];
  return [`${paint('bold', flow)}: ${paint(colours[verdict], verdict)}`, ...lines.map((line) => `  ${line}`)].join(
    '\n',
  );
}

function describeRule(rule: RuleResult): string[] {
  if (rule.status !== 'broken') {
    return rule.status === 'holds'
      ? [marked('passed', `${rule.name} holds for these classes`)]
      : [marked('incomplete', `${rule.name} was not broken, but is not proven`)];
  }
  const heading = `${rule.name} is broken by the last turn of this conversation:`;
  return [marked('failed', heading), ...transcript(rule.conversation)];
}

function transcript(turns: ExampleTurn[], shown = turns.length): string[] {
  return turns.flatMap(({ event, trace, replies, state }, index) => {
    if (index < turns.length - shown) return [];
    const rows: [string, string][] = [
      describeEvent(event),
      ...trace.flatMap(describeEntry),
      ...replies.map(({ from, text }): [string, string] => [from, text]),
      ['state', state === undefined ? 'none: the turn crashed' : describeState(state)],
    ];
    return rows.flatMap(([label, text], row) =>
      printable(text)
        .split('\n')
        .map((line, part) => {
          const number = row || part ? '' : `${index + 1}.`;
          return `${number.padStart(6)} ${paint('dim', (part ? '' : label).padEnd(9))} ${line}`;
        }),
    );
  });
}

function describeEvent(event: TurnEvent): [string, string] {
  switch (event.type) {
    case 'message':
      return [
        'user',
        json(event.text) + (event.stale ? ' (stale)' : '') + (event.language ? ` in ${event.language}` : ''),
      ];
    case 'dispatch':
      return ['dispatch', json(event.event)];
    case 'timer':
      return ['timer', timerName(event.key)];
    case 'outcome':
      return ['outcome', describeOutcome(event.name, event.outcome)];
  }
}

function describeEntry(entry: TraceEntry): [string, string][] {
  if (entry.type === 'task') return [['task', describeOutcome(entry.name, entry.outcome)]];
  if (entry.type === 'guard' && entry.passed) return [['guard', `${entry.name} passed`]];
  if (entry.type === 'timer') return [describeEvent(entry)];
  if (entry.type === 'effect') return [['effect', `${entry.name} is asked for`]];
  return [];
}

function describeOutcome(name: string, outcome: Outcome): string {
  if (!outcome.ok) return `${name} fails${outcome.error.code ? ` with the code ${outcome.error.code}` : ''}`;
  return outcome.output === undefined ? `${name} succeeds` : `${name} returns ${json(outcome.output)}`;
}

function summariseClasses({ messages, events, outcomes }: Verification['classes']): string {
  const parts = [
    `${counted(messages.length, 'message')}, fresh and stale`,
    ...(events.length ? [counted(events.length, 'event type')] : []),
    ...(outcomes.length ? [`outcomes of ${outcomes.map(({ name, count }) => `${name} (${count})`).join(', ')}`] : []),
  ];
  return `Classes: ${parts.join('; ')}. --classes lists them.`;
}

function listClasses({ messages, events, outcomes }: Verification['classes']): string[] {
  return [
    `Messages, fresh and stale: ${messages.map(json).join(', ')}`,
    ...(events.length ? [`Events: ${events.join(', ')}`] : []),
    ...outcomes.flatMap(({ name, count, fields }) => [
      `${name}: ${counted(count, 'outcome')}, failure included`,
      ...Object.entries(fields).map(([path, values]) => `  ${path || 'output'}: ${values.map(json).join(', ')}`),
    ]),
  ];
}

function marked(verdict: Verification['verdict'], text: string): string {
  return `${paint(colours[verdict], marks[verdict])} ${printable(text)}`;
}

function json(value: unknown): string {
  const characters = [...JSON.stringify(value)];
  return characters.slice(0, longestValue).join('') + (characters.length > longestValue ? '…' : '');
}

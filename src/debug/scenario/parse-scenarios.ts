import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  visit,
} from 'yaml';
import type { z } from 'zod';
import { messageOf } from '../../runtime/errors.js';
import { isContainer } from '../changes.js';
import { type Scenario, ScenarioError, type ScenarioProblem, scenarioSchema } from './scenario.js';

const mostProblems = 10;

/** Where the format wants text, as keys joined by dots. Inside outputs, views and records YAML's own types hold. */
const textPlaces =
  /^(name|flow|conversation|user|locale|turns(\.(message|locale|outcome|timer|wait|seed|error|tasks\.(task|timer)|expect\.(state|replies(\.(text|contains|choices))?)))?)$/;

/**
 * Reads the scenarios in one YAML text, separated by `---`. Throws a `ScenarioError` that gives the line of each
 * mistake. A scenario that expects nothing counts as a mistake.
 */
export function parseScenarios(text: string, file = 'scenario'): Scenario[] {
  const lines = new LineCounter();
  const source = text.replace(/\r\n?/g, '\n');
  const all = parseAllDocuments(source, { lineCounter: lines, prettyErrors: false, merge: true, logLevel: 'error' });
  const invalid = (problems: ScenarioProblem[]): ScenarioError =>
    new ScenarioError('invalid_scenario', file, problems.slice(0, mostProblems));

  const [broken] = all.flatMap(({ errors, warnings }) => [...errors, ...warnings]);
  if (broken) {
    const { line } = lines.linePos(broken.pos[0]);
    const hint = hintFor(source.split('\n')[line - 1] ?? '');
    throw invalid([{ line, message: `This is not valid YAML: ${broken.message}. ${hint}` }]);
  }
  const documents = all.filter(({ contents }) => !isScalar(contents) || contents.value !== null);
  if (!documents.length) throw invalid([{ line: 1, message: 'The file holds no scenario.' }]);

  return documents.map((document, index) => {
    const lineOf = (path: readonly PropertyKey[]): number => lines.linePos(offsetOf(document.contents, path)).line;
    keepTextAsTyped(document);
    let given: unknown;
    try {
      given = document.toJS();
    } catch (error) {
      throw invalid([{ line: lineOf([]), message: `This is not valid YAML: ${messageOf(error)}.` }]);
    }
    const { data, error } = scenarioSchema.safeParse(given);
    if (error) throw invalid(error.issues.map((issue) => problemOf(issue, lineOf)));
    if (!data.turns.some(({ expect }) => expect && (data.exact || Object.values(expect).some(isSomething)))) {
      const message =
        'The scenario expects nothing, so it could not fail. Give a turn an expect, such as { state: … }.';
      throw invalid([{ line: lineOf([]), message }]);
    }
    return { ...data, name: data.name ?? (documents.length > 1 ? `${file} #${index + 1}` : file), file, lineOf };
  });
}

function hintFor(line: string): string {
  if (line.startsWith('```')) return 'Remove the Markdown fence around it.';
  if (/^ *\t/.test(line)) return 'Indent with spaces.';
  if (/^[\s-]*\w+(：|:[^\S ])|^ *[^\S ]/.test(line)) return 'Use a plain colon and plain spaces: this line has others.';
  return 'Check the indentation, and put quotes around text that holds ": " or begins with punctuation.';
}

/** An empty list expects that there are no items, but an empty object matches anything. */
function isSomething(expected: unknown): boolean {
  return !isContainer(expected) || Array.isArray(expected) || Object.keys(expected).length > 0;
}

/** `message: 0012` is what a customer typed, and not the number twelve. */
function keepTextAsTyped(document: Document): void {
  visit(document, {
    Scalar(key, node, ancestors) {
      if (key === 'key' || typeof node.value === 'string') return;
      const place = ancestors.flatMap((ancestor) => ('key' in ancestor ? [String(ancestor.key)] : [])).join('.');
      // An empty message is a blank one. Anything else that is left empty is a mistake.
      if (textPlaces.test(place) && (node.source || place === 'turns.message')) node.value = node.source ?? '';
    },
  });
}

function offsetOf(node: unknown, path: readonly PropertyKey[]): number {
  const here = (isNode(node) && node.range?.[0]) || 0;
  const [key, ...rest] = path;
  if (key === undefined || !isCollection(node)) return here;
  if (isSeq(node)) return offsetOf(node.items[Number(key)], rest) || here;
  // A map stands for a list where it holds outputs by task.
  const pair = isMap(node) && node.items.find((item, index) => String(item.key) === String(key) || index === key);
  if (!pair) return here;
  return (rest.length > 0 && offsetOf(pair.value, rest)) || offsetOf(pair.key, []);
}

function problemOf(issue: z.core.$ZodIssue, lineOf: Scenario['lineOf']): ScenarioProblem {
  const { path } = issue;
  const [, turn, ...inTurn] = path;
  const place = typeof turn === 'number' ? [`Turn ${turn + 1}`, inTurn.join('.')] : [path.join('.')];
  const prefix = place.filter(Boolean).join(', ');
  const line = lineOf(issue.code === 'unrecognized_keys' ? [...path, ...issue.keys.slice(0, 1)] : path);
  return { line, message: `${prefix && `${prefix}: `}${issue.message}.` };
}

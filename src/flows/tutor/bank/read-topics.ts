import { dirname, isAbsolute, join } from 'node:path';
import type { Topic } from './bank.js';
import { readEach } from './bank-error.js';
import type { BankValue } from './bank-value.js';
import { readLocalized } from './read-texts.js';
import { nameKey } from './topic-finder.js';

/** A topic whose questions have not been read yet. */
export interface TopicOutline {
  topic: Topic;
  names: string[];
  /** The list of questions, or the name of the file that has it. */
  questions: BankValue;
  /** The lesson, or the name of the file that has it. */
  lesson: BankValue | undefined;
}

/** Reads the topics of a bank file: a list under `topics`, or the list alone. */
export function readTopics(root: BankValue): TopicOutline[] {
  if (root.isAbsent) root.refuse('is empty. A bank starts with "topics:".');
  const list = root.isList ? root : (root.fields(['topics']).topics ?? root.refuse('has no topics.'));
  const lines = new Map<string, number>();
  const outlines = readEach(list.items('a topic'), (value) => {
    const outline = readTopic(value);
    const taken = outline.names.find((name) => lines.has(nameKey(name)));
    if (taken) value.refuse(`is called "${taken}", like the one on line ${lines.get(nameKey(taken))}.`);
    for (const name of outline.names) lines.set(nameKey(name), value.source.line);
    return outline;
  });
  return outlines.length > 0 ? outlines : root.refuse('has no topics.');
}

/** The file that `questions` names. Undefined if the questions are written in place. */
export function questionsFile(questions: BankValue): string | undefined {
  if (questions.isList || questions.isMap) return undefined;
  return (
    namedFile(questions, /\.(ya?ml|jsonc?)$/i) ??
    questions.refuse('must be a list, or the name of a YAML or JSON file.')
  );
}

/** The file that `lesson` names. A sentence that happens to end in a file's name is the lesson itself. */
export function lessonFile(lesson: BankValue): string | undefined {
  return lesson.isList || lesson.isMap ? undefined : namedFile(lesson, /^\S+\.(ya?ml|jsonc?|md|txt)$/i);
}

/** A relative name is resolved from the file that it is written in. */
function namedFile(value: BankValue, pattern: RegExp): string | undefined {
  const name = value.text();
  if (!pattern.test(name)) return undefined;
  return isAbsolute(name) ? name : join(dirname(value.source.file), name);
}

function readTopic(value: BankValue): TopicOutline {
  const fields = value.fields(['key', 'name', 'aliases', 'lesson', 'questions']);
  const name = readLocalized(fields.name ?? fields.key ?? value.refuse('needs "name".'));
  if (nameKey(name.en) === '') value.refuse('needs a name with a letter or a digit in it.');
  const key = fields.key?.text() ?? name.en.normalize('NFKC').toLowerCase().replace(/\s+/g, '-');
  const aliases = (fields.aliases?.items('an alias') ?? []).flatMap((alias) => alias.text().split(/[,，、]/));
  return {
    topic: { key, name },
    names: [key, ...Object.values(name), ...aliases].filter((text) => nameKey(text) !== ''),
    questions: fields.questions ?? value.refuse('needs "questions".'),
    lesson: fields.lesson,
  };
}

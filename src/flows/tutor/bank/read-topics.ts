import { dirname, isAbsolute, join } from 'node:path';
import type { Topic } from './bank.js';
import { readEach } from './bank-error.js';
import { readLocalized } from './read-texts.js';
import { nameKey } from './topic-finder.js';
import type { Value } from './value.js';

/** A topic whose questions have not been read yet. */
export interface TopicHeading {
  topic: Topic;
  names: string[];
  /** The list of questions, or the name of the file that has it. */
  questions: Value;
}

/** Reads the topics of a bank file: a list under `topics`, or the list alone. */
export function readTopics(root: Value): TopicHeading[] {
  if (root.isAbsent) root.refuse('is empty. A bank starts with "topics:".');
  const list = root.isList ? root : (root.fields(['topics']).topics ?? root.refuse('has no topics.'));
  const lines = new Map<string, number>();
  const headings = readEach(list.items('a topic'), (value) => {
    const heading = readTopic(value);
    const taken = heading.names.find((name) => lines.has(nameKey(name)));
    if (taken) value.refuse(`is called "${taken}", like the one on line ${lines.get(nameKey(taken))}.`);
    for (const name of heading.names) lines.set(nameKey(name), value.source.line);
    return heading;
  });
  return headings.length > 0 ? headings : root.refuse('has no topics.');
}

/** The file that `questions` names, found from the file that names it. */
export function questionsFile(questions: Value): string {
  const name = questions.text();
  if (!/\.(ya?ml|jsonc?)$/i.test(name)) questions.refuse('must be a list, or the name of a YAML or JSON file.');
  return isAbsolute(name) ? name : join(dirname(questions.source.file), name);
}

function readTopic(value: Value): TopicHeading {
  const fields = value.fields(['key', 'name', 'aliases', 'questions']);
  const name = readLocalized(fields.name ?? fields.key ?? value.refuse('needs "name".'));
  if (nameKey(name.en) === '') value.refuse('needs a name with a letter or a digit in it.');
  const key = fields.key?.text() ?? name.en.normalize('NFKC').toLowerCase().replace(/\s+/g, '-');
  const aliases = (fields.aliases?.items('an alias') ?? []).flatMap((alias) => alias.text().split(/[,，、]/));
  return {
    topic: { key, name },
    names: [key, ...Object.values(name), ...aliases].filter((text) => nameKey(text) !== ''),
    questions: fields.questions ?? value.refuse('needs "questions".'),
  };
}

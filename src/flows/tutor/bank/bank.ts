import type { Locale } from '../../../../machines/protocol.js';
import { type Lesson, type LessonEntry, wordLesson } from './lesson.js';
import type { BankQuestion } from './question.js';
import { type QuestionEntry, wordQuestion } from './question.js';
import { topicFinder } from './topic-finder.js';

export type Localized = Record<Locale, string>;

export interface Topic {
  /** The same in every locale, such as `lists`. Progress is stored under it. */
  key: string;
  /** What the learner sees. */
  name: Localized;
}

/** Topics, with their lessons and questions. */
export interface Bank {
  /** In teaching order. */
  readonly topics: readonly Topic[];
  /** The topic whose name is the whole text, in any locale, case, width or number: `List`, `ｌｉｓｔｓ`, `串列`. */
  topicNamed(text: string): Topic | undefined;
  /** The topic that the text names, or mentions in a sentence such as "I'd like to practise for loops". */
  findTopic(text: string): Topic | undefined;
  /** A topic's questions from easy to hard; none if the key is unknown. */
  questions(topicKey: string, locale: Locale): BankQuestion[];
  /** A topic's lesson, if it has one. */
  lesson?(topicKey: string, locale: Locale): Lesson | undefined;
}

export interface TopicEntry {
  topic: Topic;
  /** Everything that the topic is called. Where two topics share a name, the earlier one has it. */
  names: string[];
  questions: () => QuestionEntry[];
  lesson: () => LessonEntry | undefined;
}

export function createBank(entries: TopicEntry[]): Bank {
  const byKey = new Map(entries.map((entry) => [entry.topic.key, entry]));
  return {
    topics: entries.map(({ topic }) => topic),
    ...topicFinder(entries),
    questions(topicKey, locale) {
      const questions = byKey.get(topicKey)?.questions() ?? [];
      return questions
        .toSorted((a, b) => a.difficulty - b.difficulty)
        .map((question) => wordQuestion(topicKey, question, locale));
    },
    lesson(topicKey, locale) {
      const lesson = byKey.get(topicKey)?.lesson();
      return lesson && wordLesson(lesson, locale);
    },
  };
}

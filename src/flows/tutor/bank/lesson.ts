import type { Locale } from '../../../../machines/protocol.js';
import type { Localized } from './bank.js';
import { readEach } from './bank-error.js';
import type { BankValue } from './bank-value.js';
import { fenced } from './question.js';
import { readCode, readInput, readLocalized, readPrinted } from './read-texts.js';

type Source = BankValue['source'];

/** A program in a lesson, which `check-bank` runs. */
export interface LessonExample {
  code: string;
  /** What the user types. */
  input?: string;
  /** What the lesson says that it prints. */
  output?: string;
  source: Source;
}

/** A topic's lesson in one locale. */
export interface Lesson {
  /** Markdown, with the examples and their output in fences. */
  text: string;
  examples: LessonExample[];
}

/** A lesson as its file has it: texts in every locale, and the examples that all locales share. */
export type LessonEntry = ({ text: Localized; source: Source } | LessonExample)[];

const wording = {
  en: { input: 'The user types:', output: 'Output:' },
  'zh-TW': { input: '使用者輸入：', output: '執行結果：' },
  'zh-CN': { input: '用户输入：', output: '运行结果：' },
} satisfies Record<Locale, object>;

/** A lesson is one text, or a list of texts and examples. */
export function readLesson(lesson: BankValue): LessonEntry {
  if (lesson.isList && lesson.items('').length === 0) lesson.refuse('is empty.');
  return readEach(lesson.items(lesson.isList ? 'a part of the lesson' : 'the lesson'), (part) => {
    const { source } = part;
    if (!['code', 'input', 'output'].some((name) => part.hasField(name))) return { text: readLocalized(part), source };
    const { code, input, output } = part.fields(['code', 'input', 'output']);
    return {
      code: readCode(code ?? part.refuse('needs "code".')),
      input: input && readInput(input),
      output: output && readPrinted(output),
      source,
    };
  });
}

export function wordLesson(parts: LessonEntry, locale: Locale): Lesson {
  return {
    text: parts.map((part) => ('text' in part ? part.text[locale] : wordExample(part, locale))).join('\n\n'),
    examples: parts.flatMap((part) => ('text' in part ? examplesIn(part.text[locale], part.source) : part)),
  };
}

function wordExample({ code, input, output }: LessonExample, locale: Locale): string {
  const words = wording[locale];
  return [
    fenced(code, 'python'),
    input && `${words.input}\n${fenced(input)}`,
    output && `${words.output}\n${fenced(output)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** Each Python fence is an example. A fence marked `output` that comes next holds what it prints. */
function examplesIn(markdown: string, source: Source): LessonExample[] {
  const fences = [...markdown.matchAll(/^```(\w*) *\n(.*?)\n?^``` *$/gms)];
  return fences.flatMap(([, language = '', code = ''], index) => {
    if (!/^py(thon3?)?$/i.test(language) || code.startsWith('>>>')) return [];
    const [, nextLanguage, output] = fences[index + 1] ?? [];
    return [{ code, output: nextLanguage?.toLowerCase() === 'output' ? output : undefined, source }];
  });
}

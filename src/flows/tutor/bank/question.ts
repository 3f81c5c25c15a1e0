import type { Locale } from '../../../../machines/protocol.js';
import type { Localized } from './bank.js';

export const questionKinds = ['write', 'predict', 'fix'] as const;
export type QuestionKind = (typeof questionKinds)[number];

/** A Python expression, and the Python literal that it must equal. */
export interface Case {
  call: string;
  expect: string;
}

/** A question in one locale. Only `question` and `hints` are for the learner's eyes. */
export interface BankQuestion {
  /** `topic/question`: unique in the bank, and the same in every locale. */
  key: string;
  kind: QuestionKind;
  /** From 1, the easiest, to 5. */
  difficulty: number;
  /** The whole text, with code in fences. */
  question: string;
  rubric: string;
  /** In steps, the gentlest first. */
  hints: string[];
  /** The code that the question shows: the program to predict, or the one with the bug. */
  code?: string;
  /** Runs before the answer. */
  setup?: string;
  /** What grades a `write` or `fix` question. */
  cases?: Case[];
  /** What grades a `predict` question, through `matchesOutput`. */
  output?: string;
  solution?: string;
  /** A plausible answer that must not pass. */
  wrong?: string;
  /** Where the question is written. */
  source: { file: string; line: number };
}

/** A question as its file has it: in every locale, and without the wording that all questions share. */
export interface QuestionEntry extends Omit<BankQuestion, 'question' | 'rubric' | 'hints'> {
  question?: Localized;
  rubric?: Localized;
  hints: Localized[];
  /** Whether the first case is shown. */
  example: boolean;
}

const wording = {
  en: {
    predict: 'What does this code print?',
    example: ({ call, expect }: Case) => `Example: \`${call}\` should give \`${expect}\`.`,
    fix: 'Send the whole corrected code.',
  },
  'zh-TW': {
    predict: '這段程式會印出什麼？',
    example: ({ call, expect }: Case) => `範例：\`${call}\` 應該得到 \`${expect}\`。`,
    fix: '請送出修正後的完整程式碼。',
  },
  'zh-CN': {
    predict: '这段代码会输出什么？',
    example: ({ call, expect }: Case) => `示例：\`${call}\` 应该得到 \`${expect}\`。`,
    fix: '请发送修正后的完整代码。',
  },
} satisfies Record<Locale, object>;

/** Puts together what the learner reads: the task, the code, an example and what to send. */
export function wordQuestion(topicKey: string, entry: QuestionEntry, locale: Locale): BankQuestion {
  const { key, question, rubric, hints, example, ...rest } = entry;
  const words = wording[locale];
  const shownCase = example ? entry.cases?.[0] : undefined;
  const paragraphs = [
    question?.[locale] ?? words.predict,
    entry.code && fenced(entry.code),
    shownCase && words.example(shownCase),
    entry.kind === 'fix' && words.fix,
  ];
  return {
    ...rest,
    key: `${topicKey}/${key}`,
    question: paragraphs.filter(Boolean).join('\n\n'),
    rubric: rubric?.[locale] ?? defaultRubric(entry),
    hints: hints.map((hint) => hint[locale]),
  };
}

function defaultRubric({ output, cases = [] }: QuestionEntry): string {
  if (output !== undefined) return `The answer is this output:\n${output}`;
  const lines = cases.map(({ call, expect }) => `${call} == ${expect}`);
  return ['The answer is Python code after which all of these hold:', ...lines].join('\n');
}

function fenced(code: string): string {
  return `\`\`\`python\n${code}\n\`\`\``;
}

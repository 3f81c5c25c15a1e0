import type { Locale } from '../../../../machines/protocol.js';
import type { ProgramCase } from '../../../python/check.js';
import type { Localized } from './bank.js';
import { choiceLabel } from './choices.js';

export type QuestionKind = 'write' | 'predict' | 'fix';

/** A Python expression, and the Python literal that it must equal. */
export interface Case {
  call: string;
  expect: string;
}

/** A question in one locale. How it is graded depends on which of `choices`, `output`, `programCases` and `cases` it has. */
export interface BankQuestion {
  /** `topic/question`: unique in the bank, and the same in every locale. */
  key: string;
  kind: QuestionKind;
  /** From 1, the easiest, to 5. */
  difficulty: number;
  /** Shared by the questions of a topic that practise the same thing, so that one can replace another. */
  idea?: string;
  /** The whole text, with code in fences and any choices in a lettered list. */
  question: string;
  rubric: string;
  /** In steps, the gentlest first. */
  hints: string[];
  /** The code that the question shows: the program to predict, or the one with the bug. */
  code?: string;
  /** Runs before the answer. */
  setup?: string;
  /** Grades a `write` or `fix` question by the values of calls. */
  cases?: Case[];
  /** Grades a `write` or `fix` question by what the program prints. */
  programCases?: ProgramCase[];
  /** What grades a `predict` question, through `matchesOutput`. */
  output?: string;
  /** Makes a `predict` question multiple choice. */
  choices?: string[];
  /** The index of the right one among `choices`. */
  correctChoice?: number;
  /** A right answer: code, or prose for an open question. */
  solution?: string;
  /** Why the right answer is right. */
  explanation?: string;
  /** A plausible answer that must not pass. */
  wrong?: string;
  /** Where the question is written. */
  source: { file: string; line: number };
}

/** A question as its file has it: in every locale, and without the wording that all questions share. */
export interface QuestionEntry extends Omit<BankQuestion, 'question' | 'rubric' | 'hints' | 'choices' | 'explanation'> {
  question?: Localized;
  rubric?: Localized;
  hints: Localized[];
  choices?: Localized[];
  explanation?: Localized;
  /** Whether the first case is shown. */
  example: boolean;
}

/** Whether the question has only a rubric, so that grading it takes a model or `gradeAnswer`. */
export function isOpenQuestion({ choices, output, programCases, cases }: BankQuestion): boolean {
  return !choices && output === undefined && !programCases && !cases;
}

const wording = {
  en: {
    predict: 'What does this code print?',
    example: ({ call, expect }: Case) => `Example: \`${call}\` should give \`${expect}\`.`,
    fix: 'Send the whole corrected code.',
    exampleInput: 'Example: if the user types',
    examplePrints: 'the program should print',
    exampleWithoutInput: 'The program should print',
    choose: 'Send the letter of your answer.',
  },
  'zh-TW': {
    predict: '這段程式會印出什麼？',
    example: ({ call, expect }: Case) => `範例：\`${call}\` 應該得到 \`${expect}\`。`,
    fix: '請送出修正後的完整程式碼。',
    exampleInput: '範例：如果使用者輸入',
    examplePrints: '程式應該印出',
    exampleWithoutInput: '程式應該印出',
    choose: '請回覆選項的字母。',
  },
  'zh-CN': {
    predict: '这段代码会输出什么？',
    example: ({ call, expect }: Case) => `示例：\`${call}\` 应该得到 \`${expect}\`。`,
    fix: '请发送修正后的完整代码。',
    exampleInput: '示例：如果用户输入',
    examplePrints: '程序应该输出',
    exampleWithoutInput: '程序应该输出',
    choose: '请回复选项的字母。',
  },
} satisfies Record<Locale, object>;

/** Puts together what the learner reads: the task, the code, an example or the choices, and what to send. */
export function wordQuestion(topicKey: string, entry: QuestionEntry, locale: Locale): BankQuestion {
  const { key, question, rubric, hints, example, choices, explanation, ...rest } = entry;
  const words = wording[locale];
  const options = choices?.map((choice) => choice[locale]);
  const paragraphs = [
    question?.[locale] ?? words.predict,
    entry.code && fenced(entry.code, 'python'),
    example && wordExample(entry, locale),
    options?.map(listedChoice).join('\n'),
    options && words.choose,
    entry.kind === 'fix' && words.fix,
  ];
  return {
    ...rest,
    key: `${topicKey}/${key}`,
    question: paragraphs.filter(Boolean).join('\n\n'),
    rubric: rubric?.[locale] ?? defaultRubric(entry, locale),
    hints: hints.map((hint) => hint[locale]),
    choices: options,
    explanation: explanation?.[locale],
  };
}

function wordExample({ cases, programCases }: QuestionEntry, locale: Locale): string | undefined {
  const words = wording[locale];
  const [shown] = programCases ?? [];
  if (!shown) return cases?.[0] && words.example(cases[0]);
  const lead = shown.input
    ? [words.exampleInput, fenced(shown.input), words.examplePrints]
    : [words.exampleWithoutInput];
  return [...lead, fenced(shown.prints)].join('\n');
}

function listedChoice(choice: string, index: number): string {
  if (!choice.includes('\n')) return `${choiceLabel(index)}. ${choice}`;
  return `${choiceLabel(index)}.\n${choice.includes('```') ? choice : fenced(choice)}`;
}

function defaultRubric(entry: QuestionEntry, locale: Locale): string {
  const { output, cases = [], programCases, choices, correctChoice = 0 } = entry;
  if (choices) return `The answer is ${choiceLabel(correctChoice)}: ${choices[correctChoice]?.[locale]}`;
  if (output !== undefined) return `The answer is this output:\n${output}`;
  if (programCases) {
    const runs = programCases.map(({ input, prints }) => `${JSON.stringify(input)} -> ${JSON.stringify(prints)}`);
    return ['The answer is a Python program that reads each input and prints the text after it:', ...runs].join('\n');
  }
  const lines = cases.map(({ call, expect }) => `${call} == ${expect}`);
  return ['The answer is Python code after which all of these hold:', ...lines].join('\n');
}

export function fenced(text: string, language = 'text'): string {
  return `\`\`\`${language}\n${text}\n\`\`\``;
}

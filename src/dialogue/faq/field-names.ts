import { toSimplified } from '../../../machines/chinese-script.js';
import { isLanguageTag } from './faq.js';

const namesOfField = {
  id: 'id, key, slug, intent, faq id, question id, entry, 编号, 代号, 问题编号',
  questions: `question, questions, q, query, queries, example, examples, utterance, utterances, faq, customer question,
    alternative, alternatives, alternative question, alternative questions, similar question, similar questions,
    other questions, variant, variants, variations, paraphrases, 问题, 问, 提问, 问法, 问句, 常见问题, 标准问题, 标准问,
    相似问题, 相似问, 相似问法, 其他问法, 客户问题, 顾客问题`,
  answer:
    'answer, answers, a, reply, response, 答案, 答, 回答, 回复, 回覆, 答复, 答覆, 解答, 标准答案, 回复内容, 回覆内容',
  title: 'title, button, 标题, 按钮',
  language: 'language, lang, locale, 语言, 语系',
};

export type Field = keyof typeof namesOfField;

/** What a column or a key holds. */
export interface FieldName {
  field: Field;
  language?: string | undefined;
}

const fields = new Map(
  Object.entries(namesOfField).flatMap(([field, names]) =>
    names.split(',').map((name) => [name.replace(/\s/g, ''), field as Field] as const),
  ),
);

/** Reads a header or a key such as `Question 2`, `answer_zh-TW`, `English answer` or `答案（英文）`. */
export function readFieldName(name: string): FieldName | undefined {
  const words = wordsOf(name);
  const whole = fields.get(words.join(''));
  if (whole) return { field: whole };
  for (let cut = words.length - 1; cut > 0; cut--) {
    const [head, tail] = [words.slice(0, cut), words.slice(cut)];
    const found = qualified(head, tail) ?? qualified(tail, head);
    if (found) return found;
  }
  return undefined;
}

/** Whether a name that `readFieldName` cannot read is nonetheless an answer's, such as `Answer (Taiwan)`. */
export function isAnswerInUnknownLanguage(name: string): boolean {
  const [, before] = /^([^(（[]+)[(（[]/.exec(name) ?? [];
  return before !== undefined && !readFieldName(name) && readFieldName(before)?.field === 'answer';
}

function qualified(name: string[], qualifier: string[]): FieldName | undefined {
  const field = fields.get(name.join(''));
  if (!field || field === 'id' || field === 'language') return undefined;
  if (/^(?:\d+|s|text|required|optional|必填|选填)$/.test(qualifier.join(''))) return { field };
  // "Question No." is a number, and not a question in Norwegian.
  const language = field === 'questions' && qualifier[0] === 'no' ? undefined : readLanguage(qualifier.join(' '));
  return language ? { field, language } : undefined;
}

/** Headers are short. A longer text is a row's, and splitting it at every word would be slow. */
const longestName = 60;

function wordsOf(name: string): string[] {
  if (name.length > longestName) return [];
  const spaced = name.normalize('NFKC').replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  return toSimplified(spaced.toLowerCase()).match(/\p{sc=Han}|\d+|(?:(?!\p{sc=Han})[\p{L}\p{M}])+/gu) ?? [];
}

const namedLanguages = 'en zh ja ko es fr de pt it nl ru ar hi th vi id ms tr pl'.split(' ');
const otherNames = {
  'zh-TW': ['繁体中文', '繁体', '繁中', '正体中文', '中文繁体', 'traditionalchinese', 'chinesetraditional', 'tw'],
  'zh-CN': ['简体中文', '简体', '简中', '中文简体', 'simplifiedchinese', 'chinesesimplified', 'cn'],
  ja: ['jp'],
};

let languagesByName: Map<string, string> | undefined;

/** The BCP 47 tag for a tag as people spell it (`zh_tw`), or for a common language's name in English, Chinese or itself. */
export function readLanguage(name: string): string | undefined {
  languagesByName ??= new Map([
    ...namedLanguages.flatMap((tag) =>
      ['en', 'zh-TW', 'zh-CN', tag].map((reader) => [wordsOf(nameOf(tag, reader) ?? tag).join(''), tag] as const),
    ),
    ...Object.entries(otherNames).flatMap(([tag, names]) => names.map((other) => [other, tag] as const)),
  ]);
  const words = wordsOf(name);
  const tag = words.join('-');
  const isTag = isLanguageTag(tag) && nameOf(tag, 'en') !== undefined;
  return languagesByName.get(words.join('')) ?? (isTag ? Intl.getCanonicalLocales(tag)[0] : undefined);
}

function nameOf(tag: string, reader: string): string | undefined {
  return new Intl.DisplayNames(reader, { type: 'language', fallback: 'none' }).of(new Intl.Locale(tag).baseName);
}

import { isMisspellingOf } from '../../../../machines/misspelling.js';
import type { Bank, Topic } from './bank.js';

/** Names that are also everyday words, as in "I'm all set". They name a topic only when they end a request. */
const everydayWords = phrases(`
  for, while, if, else, try, except, raise, return, range, set, list, class, number, text, object, method, error, math,
  condition, print, input, beginner, intro, introduction, the basics, 入門, 入门,
  错误, 錯誤, 对象, 判断, 判斷, 文字, 数学, 數學`);

/** Words that lead up to a requested topic. */
const requestPhrases = phrases(`
  learn, learning, study, practise, practice, review, revise, teach, teach me, explain, quiz me on, test me on, work on,
  help with, help me with, start with, about, want, like, do, try, use, what is, whats, what does,
  how does, python, topic,
  學, 学, 學習, 学习, 練, 练, 練習, 练习, 複習, 复习, 教我, 考我, 要, 關於, 关于, 什麼是, 什么是, 主題, 主题`);

/** Words around a topic's name that do not change the request. */
const fillerWords = phrases(`
  please, pls, thanks, next, ok, okay, in python, topic, question, exercise, basic, statement, keyword,
  一下, 的, 吧, 嗎, 吗, 呢, 啊, 好, 了, 題目, 题目, 基礎, 基础, 語法, 语法, 語句, 语句, 用法, 謝謝, 谢谢`);

/** Words that end a question about a name: "what does print do", input 怎麼用. */
const questionEndings = phrases(`
  do, mean, work, 是什麼, 是什么, 是啥, 意思, 怎麼用, 怎么用, 是幹嘛, 是干嘛, 是做什麼, 是做什么, 有什麼用, 有什么用`);

const articles = phrases('a, an, the, some');

/** Words before a topic that the learner does not want. */
const refusalPhrases = phrases(`
  not, no, no more, dont want, dont like, not want, finished, done, done with, enough, enough of, tired of, instead of,
  rather than, other than, anything but, already know, 不要, 不想, 不想要, 不是, 不学, 不學, 不想学, 不想學, 不想练, 不想練, 学完,
  學完, 学完了, 學完了, 学过, 學過, 除了`);

interface Name {
  topic: Topic;
  words: string[];
  /** Typed in the plural, even an everyday word is a topic: "sets", "classes". */
  everyday: boolean;
}

export function topicFinder(entries: { topic: Topic; names: string[] }[]): Pick<Bank, 'topicNamed' | 'findTopic'> {
  const names = entries
    .flatMap(({ topic, names }) => names.map((name) => toName(topic, name)))
    .filter(({ words }) => words.length > 0)
    .sort((a, b) => b.words.length - a.words.length);

  function topicNamed(text: string): Topic | undefined {
    const wanted = nameKey(text);
    return names.find(({ words }) => words.join(' ') === wanted)?.topic;
  }

  /** The first mention that counts. The longest name is tried first, so "list comprehensions" is not about lists. */
  function topicMentioned(text: string): Topic | undefined {
    const typed = splitWords(text);
    const words = typed.map(singular);
    const lastWord = withoutEnding(words, [...fillerWords, ...questionEndings]).length;
    for (let start = 0; start < words.length; start++) {
      const name = names.find((candidate) => standsAt(words, candidate.words, start));
      if (!name) continue;
      const end = start + name.words.length;
      const declined = refusalPhrases.some((phrase) => standsAt(words, phrase, start - phrase.length));
      const plural = typed[start] !== words[start];
      const meant = !name.everyday || plural || (end >= lastWord && asksForSomething(words.slice(0, start)));
      if (meant && !declined) return name.topic;
      start = end - 1;
    }
    return undefined;
  }

  /** A typo is forgiven only in the last word of a request, and only if it is close to just one topic. */
  function topicMisspelt(text: string): Topic | undefined {
    const words = withoutEnding(splitWords(text).map(singular), fillerWords);
    const typed = words.pop();
    if (!typed || !asksForSomething(words)) return undefined;
    const near = names.filter(({ words: [name = '', ...more] }) => more.length === 0 && isMisspellingOf(name, typed));
    const topics = new Set(near.map(({ topic }) => topic));
    return topics.size === 1 ? near[0]?.topic : undefined;
  }

  return { topicNamed, findTopic: (text) => topicNamed(text) ?? topicMentioned(text) ?? topicMisspelt(text) };
}

/** Equal for two spellings of one name. */
export function nameKey(name: string): string {
  return splitWords(name).map(singular).join(' ');
}

function toName(topic: Topic, name: string): Name {
  const words = splitWords(name).map(singular);
  const oneCharacter = [...words.join('')].length === 1;
  return { topic, words, everyday: oneCharacter || everydayWords.some((word) => word.join(' ') === words.join(' ')) };
}

function asksForSomething(before: string[]): boolean {
  const lead = withoutEnding(before, [...fillerWords, ...articles]);
  return lead.length === 0 || requestPhrases.some((phrase) => endsWith(lead, phrase));
}

function withoutEnding(words: string[], endings: string[][]): string[] {
  let end = words.length;
  for (;;) {
    const last = endings.find((phrase) => standsAt(words, phrase, end - phrase.length));
    if (!last) return words.slice(0, end);
    end -= last.length;
  }
}

function endsWith(words: string[], phrase: string[]): boolean {
  return standsAt(words, phrase, words.length - phrase.length);
}

function standsAt(words: string[], phrase: string[], start: number): boolean {
  return phrase.every((word, offset) => words[start + offset] === word);
}

/** Chinese has no spaces, so each of its characters is a word. */
function splitWords(text: string): string[] {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’\p{Cf}]/gu, '');
  return plain.match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+/gu) ?? [];
}

function singular(word: string): string {
  if (word.length <= 3) return word;
  return word.replace(/ies$/, 'y').replace(/(?<=ss|x|ch)es$|(?<!s)s$/, '');
}

/** Longest first, so that a phrase is tried before its own beginning. */
function phrases(list: string): string[][] {
  return list
    .split(',')
    .map((phrase) => splitWords(phrase).map(singular))
    .sort((a, b) => b.length - a.length);
}

import { describe, expect, test } from 'vitest';
import { locales } from '../../machines/protocol.js';
import { builtInBank } from '../../src/flows/tutor/bank/index.js';

const bank = builtInBank();

describe('a name alone', () => {
  test.each(['List', 'lists', ' ＬＩＳＴＳ ', 'lists!', 'li\u200bsts', '列表', '串列', '「串列」。'])(
    '%j is lists',
    (text) => {
      expect(bank.topicNamed(text)?.key).toBe('lists');
    },
  );

  test.each([
    ['Dictionary', 'dictionaries'],
    ['class', 'classes'],
    ['list comprehensions', 'comprehensions'],
    ['列表推导式', 'comprehensions'],
    ['for迴圈', 'loops'],
    ['if/else', 'conditions'],
    ['try-except', 'exceptions'],
    ['f-strings', 'strings'],
    ['類', 'classes'],
    ['print', 'first-steps'],
  ])('%j is %s', (text, key) => {
    expect(bank.topicNamed(text)?.key).toBe(key);
  });

  test('every name that is shown finds its own topic', () => {
    for (const topic of bank.topics) {
      for (const locale of locales) expect(bank.topicNamed(topic.name[locale])).toBe(topic);
    }
  });
});

describe('a sentence', () => {
  test.each([
    ["I'd like to practise for loops", 'loops'],
    ['I’d like to try tuples, please', 'tuples'],
    ['can we do list comprehensions next?', 'comprehensions'],
    ['I want to learn about set', 'sets'],
    ['my exam tomorrow is on sets', 'sets'],
    ['I finished lists, now dictionaries', 'dictionaries'],
    ['not loops, functions', 'functions'],
    ['how do I print a list of lists', 'lists'],
    ['an intro to loops', 'loops'],
    ['我想学入门', 'first-steps'],
    ['lsits', 'lists'],
    ['dictonaries', 'dictionaries'],
    ['teach me fucntions please', 'functions'],
    ['tupples', 'tuples'],
    ['我想學if判斷', 'conditions'],
    ['我想學串列', 'lists'],
    ['我想学一下类', 'classes'],
    ['請教我Python的字典', 'dictionaries'],
    ['我想學list', 'lists'],
    ['不要列表，我要学异常处理', 'exceptions'],
  ])('%j mentions %s without being its name', (text, key) => {
    expect(bank.findTopic(text)?.key).toBe(key);
    expect(bank.topicNamed(text)).toBeUndefined();
  });

  test.each([
    '',
    '???',
    'offset',
    'listen',
    'classic rock',
    "I'm all set",
    'thanks for that',
    'list the topics',
    'I am late for class',
    'let me try again',
    'I want to try',
    'if you like',
    'thanks for the help',
    '人類的歷史',
    '有类似的吗',
    'no more loops',
    'lost',
    'looks',
    'iterators',
    'fractions',
    'I am not strong',
    'decorators',
    'constructor',
  ])('%j mentions no topic', (text) => {
    expect(bank.findTopic(text)).toBeUndefined();
  });
});

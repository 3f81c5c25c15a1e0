import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choice, expectReadings, read, table, text } from './reading.js';

const values = { date: '2019-03-08', time: '19:00', guests: 4 };

test('several values are read in any order', () =>
  expectReadings(
    {},
    `
    Book a table for 4 people tomorrow at 7pm | 7pm tomorrow, party of four | table for 4 March 2nd 7pm | tomorrow 7pm for 4 | 4 for dinner tomorrow at 7 | March 2 4 people 19:00 | 2 March 19:00, 4 pax | 明天晚上七點，四位 | 我要訂明晚7點4個人 | 四位，週六晚上七点 | 3月2日19:00四人 | 3/2 19:00 4位 => date=03-02 time=19:00 guests=4
    下週五晚上7點半 => date=03-08 time=19:30
    table for 4 March 12 at 7pm | 12 March 4 people 7pm | March 12, 4 guests, 7pm => date=03-12 time=19:00 guests=4
    后天中午 => date=03-03 time=12:00
    週三十點兩位 => date=03-06 time=10:00 guests=2`,
  ));

test('a correction gives the new value alone', () =>
  expectReadings(
    { values },
    `
    yes, but make it 8pm | make it 8 | 8pm not 7pm | not 7, 8 | 8 instead of 7 | an hour later | push it back an hour | change the time to 8 |  7pm, sorry, 8pm | can we do 8? | push it to 8 | 8 instead | 改成八點 | 晚一個小時 | 不是七點，是八點 | 七點改八點 | 時間改8 => time=20:00
    half an hour earlier | 30 minutes earlier | 6:30 | 6.30 | 提前半小時 => time=18:30
    not Friday, Saturday | Saturday instead of Friday | I can't do Friday, how about Saturday? | Friday doesn't work. Saturday | move it from Friday to Saturday | no, Saturday | a day later | the 9th | 不是週五，是週六 | 週五不行，週六吧 | 把周五改成周六 | 延後一天 => date=03-09
    this Saturday | tomorrow => date=03-02
    one more person | one more | add a guest | plus one | 5 people, not 4 | not 4 but 5 | we are 5 now | make it for five | actually there will be 5 of us | 多一位 | 再加一個人 | 改成五位 | 人數改成5 => guests=5
    one less | one person fewer | one of us can't come | 有一個人不來了 | make it 3 | 少一個人 => guests=3
    make it 6 => nothing`,
  ));

test('a value that is disowned with no new one is rejected', () =>
  expectReadings(
    { values },
    `
    not Friday | the date is wrong | a different day | date | I can't make it on the 8th | 不是週五 | 日期錯了 | 換一天 => -date
    change the time | wrong time | the time | not 7pm | 7 is too late | can we make it later? | lunch instead | 时间不对 | 我想改時間 | 時間 | 可以晚一點嗎 => -time
    the number of people is wrong | guests | not 4 people | 人數不對 => -guests
    change the date and the time | the date and time are wrong | 日期和時間都不對 => -date -time
    wrong time, and it's 5 people => guests=5 -time
    not Monday | no | what time do you close? | don't change the time | maybe another time | have a nice day => nothing`,
  ));

test('the rest is the message without its values', async () => {
  const rests = {
    'Book a table for 4 people tomorrow at 7pm': 'Book a table',
    'On the 5th at half past six, can I bring a dog?': 'can I bring a dog?',
    我要訂明天晚上七點四位的位子: '我要訂的位子',
    'for two, at 7pm.': '',
    'what are your hours?': 'what are your hours?',
  };
  for (const [message, rest] of Object.entries(rests)) expect((await read(message)).rest).toBe(rest);
});

test('any mixture of words gives well-formed values that quote the message', async () => {
  const words =
    'at for not or to - : / . , 0 7 12 31 99 2019 99999999999999999999 one half past pm March the 3rd next Friday in days weeks hours later earlier from now more people name is 下 週 五 十 萬 零 點 半 月 號 年 天 後 位 晚 改 😀 İ ㍿ █'.split(
      ' ',
    );
  const fields = [...table, text('name'), choice('seat', [['bar'], ['C++ (quiet)']])];
  const formats = {
    date: /^\d{4}-\d\d-\d\d$/,
    time: /^([01]\d|2[0-3]):[0-5]\d$/,
    guests: /^-?\d/,
    name: /\S/,
    seat: /./,
  };
  const messages = fc.tuple(fc.array(fc.constantFrom(...words), { maxLength: 7 }), fc.constantFrom(' ', ''));
  await fc.assert(
    fc.asyncProperty(
      messages,
      fc.constantFrom(null, ...Object.keys(formats)),
      fc.boolean(),
      async ([parts, space], asked, isFull) => {
        const message = parts.join(space);
        const { found } = await read(message, { fields, asked, values: isFull ? values : {} });
        for (const { field, quote, value, doubt, options = [] } of found) {
          expect(message).toContain(quote);
          expect(value === undefined).toBe(doubt !== undefined);
          for (const each of value === undefined ? options : [value]) expect(String(each)).toMatch(formats[field]);
        }
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

import { test } from 'vitest';
import { expectReadings, number, time } from './reading.js';

test('a time is read as people say it', () =>
  expectReadings(
    { asked: 'time' },
    `
    7pm | 7 P.M. | seven pm | 19:00 | 1900 | 19 | ７：００ ＰＭ | 7 o'clock in the evening | evening 7 | dinner at 7 | 7ish for dinner | 晚上七點 | 晚上7:00 | 19点 | 晚餐，七點 => time=19:00
    half past 7 in the evening | 7.30pm | 730pm | 19.30 | 7:30p | 晚7点半 | 19h30 | seven thirty pm | half seven at night | 晚上7點半 | 晚上七点三十分 | 七點半，晚上 => time=19:30
    quarter to 12 | a quarter to noon | eleven forty-five | 15 minutes to 12 | 11點三刻 | 差一刻十二点 => time=11:45
    ten past six | 6:10 | six ten | 六點十分 | 6點10 => time=18:10
    twenty to five | 4:40 => time=16:40
    five past two | two oh five | 兩點零五分 => time=14:05
    noon | 12 | 12 noon | 12pm | midday | 中午 | 中午12點 | 上午十二点 => time=12:00
    midnight | 12am | 晚上12點 | 凌晨12:00 => time=00:00
    1 | at one | 1ish | 一點 | 中午一點 | lunch at 1 => time=13:00
    9am | 09:00 | 9 in the morning | breakfast at 9 | 早上九点 => time=09:00
    10:30 | good evening, 10:30 | I am free at 10:30 => time=10:30
    2 at night | 凌晨兩點 | 半夜2点 => time=02:00
    for 6 | make it 6 | around 6 | 6 please => time=18:00`,
  ));

test('an hour that people would take differently, or a choice of two, is a doubt', () =>
  expectReadings(
    { asked: 'time' },
    `
    7 | 7ish | at seven | 7:00 | 七點 => time=07:00/19:00
    7 or 8pm | 7-8pm | between 7 and 8 in the evening | 7pm or 8pm | 7 to 8pm | 晚上七八點 | 晚上7點到8點 => time=19:00/20:00`,
  ));

test('a vague or impossible time is no time', () =>
  expectReadings(
    { asked: 'time' },
    `
    evening | in the afternoon | late | 25:00 | 7:75 | 99 | for 2 hours | 晚上 | 晚一點 | 早一点吧 | 有一點趕 => nothing`,
  ));

test('an hour that has passed today is the one in the evening', () =>
  expectReadings(
    { now: Date.parse('2019-03-01T15:00+08:00') },
    `
    today at 8 | tonight at 8 | tonight 8 | 8 tonight | 今天八點 | 今晚8点 => date=03-01 time=20:00`,
  ));

test('an end follows its start', () =>
  expectReadings(
    { fields: [time('start'), time('end')] },
    `
    from 2 to 4pm | 2-4pm | 14:00-16:00 | 下午兩點到四點 => start=14:00 end=16:00
    from 11 to 1pm | 上午11點到下午1點 => start=11:00 end=13:00
    6pm until 9 => start=18:00 end=21:00`,
  ));

test('a count is read in digits and words, with or without its unit', () =>
  expectReadings(
    { asked: 'guests' },
    `
    4 | four | ４ | for four | 4 people | 4ppl | party of 4 | we are 4 | the four of us | 4 adults | me and three friends | me plus 3 | I'm coming with 3 friends | 2 adults and 2 kids | 4 people, 2 adults and 2 children | 4 including a baby | 四 | 四位 | 4個人 | 我们四个 | 一家四口 | 兩大兩小 => guests=4
    my wife and I | me and a friend | a couple | both of us | 两位 | 兩個 | 我和我老婆 | 我们俩 => guests=2
    just me | one | only myself | 1 person | 一位 | 就我一個人 | 只有我 => guests=1
    兩大一小 | 2個大人1個小孩 | two adults and a child | my wife, my son and I => guests=3
    twenty | 20 guests | 二十位 => guests=20
    twenty-five | twenty five people | 二十五個人 => guests=25
    a dozen | 十二 => guests=12
    two hundred and fifty | 兩百五 => guests=250
    half a dozen => guests=6
    1,200 | 1.2k | 1千2 | 一千二百人 => guests=1200
    0 | zero => guests=0
    -2 => guests=-2
    2.5 => guests=2.5
    4 or 5 | 4-5 people | four to five | 四五個人 | 4、5位 | 4到5位 => guests=4/5
    one moment | which one | a few | 2 couples | 十幾個 | 一桌 | do you have 2 high chairs? | under $50 | 等一下 | 我問一個問題 | 十分感謝 => nothing`,
  ));

test('a time or a date is never a count, nor the reverse', async () => {
  await expectReadings(
    { asked: 'guests' },
    `
    at 6 | 6pm | 六點 => time=18:00
    the 6th | March 6 | 6號 => date=03-06
    4 at 6 | 4, at 6pm | 六點四位 | 6點4個人 => time=18:00 guests=4`,
  );
  await expectReadings({ asked: 'time' }, '6 people | table for 6 | 六位 => guests=6');
  await expectReadings({ asked: 'date' }, '6 people | for 6 | 六位 => guests=6');
  await expectReadings(
    { asked: 'guests', fields: [number('guests')] },
    'March 6 | the 6th | 6pm | at 6 | 3/6 | 2019-03-06 | 3月6日 | 週六 => nothing',
  );
});

test('a bare number is for the field that was asked, and otherwise for none', () =>
  expectReadings({}, '4 | four | 四 => nothing'));

test('two counts go to their fields by unit, by label and by the question', async () => {
  const fields = [number('adults', ['大人']), { ...number('children', ['小孩']), min: 0 }, number('rooms', ['間'])];
  await expectReadings(
    { fields },
    `
    2 adults and 1 child | a kid and two grown-ups | children: 1, adults: 2 | 兩大一小 | 小孩一個，大人兩個 => adults=2 children=1
    one room for 2 people | 一間，兩個人 => adults=2 rooms=1`,
  );
  await expectReadings(
    { fields, asked: 'children', values: { adults: 2 } },
    `
    1 | 一個 | just one => children=1
    none | no kids | 沒有 => children=0`,
  );
});

test('a number is read whole or not at all', () =>
  expectReadings(
    { fields: [number('amount')], asked: 'amount' },
    `
    .5 | 0.5 | $.50 => amount=0.5
    -3 | −3 => amount=-3
    1,000 | 1k | 1 thousand | 1千 => amount=1000
    1.5 | one and a half => amount=1.5
    2 dozen => amount=24
    2 million => amount=2000000
    $300 | 300 dollars | 3百 => amount=300
    1,5 | 1.000 | 1 000 | half | 1/2 | 1 1/2 | one point five | minus 3 | two million | half a million | 2m | 負3 | 兩個半 | 1萬2千 => nothing`,
  ));

test('the part of the day that was named last settles an hour', () =>
  expectReadings(
    {},
    `
    tomorrow night, 2 people, 8 | evening please, tomorrow, for 2 at 8 | I work in the morning so tomorrow evening, 2 people at 8 | 明天晚上，兩位，8點 | 早上不行，明天晚上兩位，八點 => date=03-02 time=20:00 guests=2
    not in the morning, at 9 | I was up all night, can I come at 9 | Morning! At 9 please => time=09:00/21:00`,
  ));

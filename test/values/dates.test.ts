import { expect, test } from 'vitest';
import { date, expectReadings, read } from './reading.js';

test('a date is read as people say it', () =>
  expectReadings(
    { asked: 'date' },
    `
    today | tonight | this evening | Friday | this Friday | the first | 今天 | 今晚 | 這週五 => date=03-01
    tomorrow | tmrw | tommorow | Sat | this coming Saturday | tomorrow evening | 明天 | 明晚 | 禮拜六 | 周6 | 本周六 => date=03-02
    day after tomorrow | the 3rd | 3rd | the third please | 3 | Sunday this week | in two days | 後天 | 后天 | 星期天 | 3號 | 三号 | 兩天後 => date=03-03
    Monday | next Monday | this Monday | Monday next week | next week on Monday | 大後天 | 下禮拜一 | 下个星期一 | 週一 => date=03-04
    March 5 | 5 March | 5th of March | March the fifth | mar 5th | Tuesday the 5th | Tue, 5 Mar | 2019-03-05 | 2019/3/5 | 3月5號 | 三月五日 | ３月５日 | 3/5可以嗎 | 3月5日(週二) | 民國108年3月5日 => date=03-05
    next Friday | in a week | a week from today | a week today | nxt fri | a week from Friday | Friday week | 下週五 | 下周五 | 一週後 => date=03-08
    the twenty-first | 21/3 | 3/21 | 21.03.2019 | 三月二十一號 | 这个月21号 => date=03-21
    Friday after next | in a fortnight | two weeks from now | 下下週五 | 两周后 => date=03-15
    the 5th of next month | 5 April | 下個月5號 => date=04-05
    January 3 | 明年1月3日 | 3 Jan 2020 => date=2020-01-03
    Christmas Eve | 平安夜 => date=12-24
    yesterday | 昨天 => date=02-28
    last Friday | 上週五 => date=02-22`,
  ));

test('a day that does not exist, or may be one of two, is a doubt', () =>
  expectReadings(
    { asked: 'date' },
    `
    30 February | February 30th | Friday 2 March | Friday the 2nd | 31/04/2019 | 2019-02-30 | March 32 | the 32nd | 2月30號 | 3月2日星期五 | 13月5日 => date=no_such_day
    03/04 | 4/3/2019 => date=03-04/04-03
    Friday or Saturday | today or tomorrow | March 1 or 2 | the 1st or the 2nd | 週五或週六 | 周五还是周六 | 1或2號 => date=03-01/03-02
    this weekend | 週末 => date=03-02/03-03
    next weekend | 下週末 => date=03-09/03-10`,
  ));

test('what names no day is no date', () =>
  expectReadings(
    { asked: 'date' },
    `
    next week | 2 days before March 10 | the day after Friday | the Monday after the 10th | 週五的前一天 | in March | the first Monday of April | any day but Monday | 下個月的週六 | soon | may I ask | my first time | my 40th birthday | wait a second | we sat in the sun | for 2 days | now | 下週 | 三月 | 5號桌 | blorp => nothing`,
  ));

test('the range says which week or year is meant', async () => {
  await expectReadings(
    { fields: [date('date', [], 'past')] },
    `
    Monday | 週一 | the 25th | 25 February | 4 days ago => date=02-25
    March 5 => date=2018-03-05
    5 May 1990 | 1990年5月5日 => date=1990-05-05`,
  );
  await expectReadings(
    { fields: [date('date', [], 'any')] },
    `
    February 25 => date=02-25
    March 5 => date=03-05`,
  );
});

test('today is the day in the customer’s zone', async () => {
  const now = Date.parse('2019-12-31T20:00Z');
  await expectReadings(
    { now, timeZone: 'Pacific/Auckland' },
    'tomorrow | 明天 | the 2nd | Thursday => date=2020-01-02',
  );
  await expectReadings(
    { now, timeZone: 'America/Los_Angeles' },
    'tomorrow | 明天 | the 1st | Wednesday => date=2020-01-01',
  );
});

test('a change to summer time moves neither tomorrow nor a wait', () =>
  expectReadings(
    { now: Date.parse('2019-03-09T23:30-05:00'), timeZone: 'America/New_York' },
    `
    tomorrow at 7pm => date=03-10 time=19:00
    in 3 hours | 三小時後 => date=03-10 time=03:30`,
  ));

test('two dates go to their fields by label, by "from" and "to", by the question and by order', async () => {
  const fields = [date('checkIn', ['check-in', '入住']), date('checkOut', ['check-out', '退房'])];
  await expectReadings(
    { fields },
    `
    from the 5th to the 8th | March 5-8 | 5 to 8 March | Tuesday to Friday | check out on the 8th, check in on the 5th | checking in March 5 and checking out March 8 | 3月5日到8日 | 5號入住8號退房 | 8號退房，5號入住 | 3月5到8號 => checkIn=03-05 checkOut=03-08
    the 5th for 3 nights | 5號入住，住三晚 => checkIn=03-05 checkOut=03-08
    the 5th => checkIn=03-05
    until the 8th | 8號退房 => checkOut=03-08`,
  );
  await expectReadings(
    { fields, asked: 'checkOut', values: { checkIn: '2019-03-29' } },
    `
    the 2nd | Tuesday | 4 days later | 4 nights | 2號 | 住四晚 => checkOut=04-02
    the next day | 隔天 => checkOut=03-30
    sorry, check-in is the 28th => checkIn=03-28`,
  );
  await expectReadings(
    { fields, values: { checkIn: '2019-03-05', checkOut: '2019-03-08' } },
    `
    not the 8th, the 9th | change check-out to the 9th | 退房改成9號 | one more night => checkOut=03-09
    make it the 7th => nothing`,
  );
});

test.each(['en', 'en-GB', 'zh-TW', 'zh-CN'])('dates and times read back as they are shown in %s', async (language) => {
  for (const instant of [
    '2019-03-02T19:00',
    '2019-05-31T00:05',
    '2020-12-09T12:30',
    '2019-09-01T07:00',
    '2019-11-12T10:45',
  ]) {
    const shown = (style) => new Date(`${instant}Z`).toLocaleString(language, { timeZone: 'UTC', ...style });
    const values = { date: '2019-03-04', time: '21:30' };
    const { found } = await read(`${shown({ dateStyle: 'full' })}`, { language, values });
    const { found: times } = await read(shown({ timeStyle: 'short' }), { language, values: { date: values.date } });
    expect([...found, ...times].map(({ value }) => value).join('T')).toBe(instant);
  }
});

import { test } from 'vitest';
import { choice, date, expectReadings, number, text, time } from './reading.js';

const clinic = [date('day'), time(), date('birthDate', [], 'past')];
const hotel = [
  date('checkIn'),
  date('checkOut'),
  { ...number('adults'), max: 6 },
  { ...number('children'), min: 0, max: 4 },
  choice('room', [['Single'], ['Double']]),
  text('name'),
];
const stay = { checkIn: '2019-03-05', checkOut: '2019-03-08' };

test('a birth date has a year, and is no weekday or day counted from today', () =>
  expectReadings(
    { fields: clinic, asked: 'birthDate', values: { day: '2019-03-04', time: '10:00' } },
    `
    actually make it Tuesday | Tuesday | actually March 5 | in 4 days | 改週二 => day=03-05
    12 May 1980 | sorry, 12 May 1980 | 12may1980 | May 12 80 | 19800512 | 民國69年5月12日 | 民國六十九年五月十二日 | 民國 69/5/12 => birthDate=1980-05-12
    民國89年1月5日 => birthDate=2000-01-05
    69年5月12日 | 69/5/12 => birthDate=1969-05-12/1980-05-12
    5 May 45 | 5/5/45 => birthDate=1945-05-05
    5 May 05 => birthDate=2005-05-05
    5 May 2020 => birthDate=2020-05-05
    May 5 | 1980 | May 1980 => nothing`,
  ));

test('with no question, a date goes to the field that it suits or that holds it', async () => {
  await expectReadings(
    { fields: clinic },
    `
    I need to see a doctor, I was born 5 May 1980 | 5 May 1980 | dob 5/5/80 | 我1980年5月5日出生 => birthDate=1980-05-05
    5 May 45 => birthDate=1945-05-05
    5 May 1980, March 7 please | Thursday please, 5/5/1980 => day=03-07 birthDate=1980-05-05
    ill since Monday, can I come tomorrow => day=03-02`,
  );
  await expectReadings({ fields: [date()] }, 'I was born on 5 May 1980 => nothing');
  await expectReadings({ fields: clinic, values: { day: '2019-03-04' } }, 'Monday | March 4 => day=03-04');
  await expectReadings({ fields: hotel, values: { checkIn: '2019-03-05' } }, 'March 5 | Tuesday => checkIn=03-05');
});

test('a correction at the summary changes the one date that it suits', () =>
  expectReadings(
    // Both days are a Monday.
    { fields: clinic, values: { day: '2019-03-04', time: '10:00', birthDate: '1980-08-04' } },
    `
    yes but make it Tuesday | March 5 instead | not Monday, Tuesday | not the 4th, the 5th | a day later => day=03-05
    5 August 1980 | no, I was born August 5 => birthDate=1980-08-05
    not Monday | the date is wrong => -day
    my date of birth is wrong | wrong birth date | 出生日期錯了 => -birthDate`,
  ));

test('"sorry" corrects the value given last, and other words answer the question', async () => {
  await expectReadings(
    { fields: hotel, asked: 'checkOut', values: { checkIn: '2019-03-05' } },
    `
    no I meant March 6 | sorry March 6 | March 6 instead | sorry, 6 | 不對，是6號 => checkIn=03-06
    March 12 | how about March 12 | make it the 12th | March 8, sorry March 12 | sorry for the wait, March 12 | 不好意思久等了，12號 | a week => checkOut=03-12
    March 8 or 9 => checkOut=03-08/03-09`,
  );
  await expectReadings({ fields: hotel, asked: 'adults', values: stay }, 'sorry March 9 => checkOut=03-09');
  await expectReadings(
    { fields: hotel, asked: 'children', values: { ...stay, adults: 2 } },
    `
    sorry 3 | no, I meant 3 | 說錯了，3個 => adults=3
    2 | actually 2 | sorry, I have 2 | 1, sorry 2 => children=2
    sorry, 0 => children=0`,
  );
  await expectReadings(
    { fields: [time('start'), time('end')], asked: 'end', values: { start: '14:00' } },
    `
    sorry 3pm | no I meant 3 => start=15:00
    4 | 3pm, sorry 4pm => end=16:00
    3 or 4pm => end=15:00/16:00`,
  );
});

test('after an answer that was not accepted, "sorry" corrects that answer', async () => {
  const request = { fields: hotel, askedAgain: true };
  await expectReadings({ ...request, asked: 'children', values: { adults: 2 } }, 'sorry 3 => children=3');
  await expectReadings({ fields: hotel, asked: 'checkOut', values: stay }, 'sorry March 9 => checkOut=03-09');
});

test('a correction goes to the field whose limits allow it', async () => {
  await expectReadings({ fields: hotel, values: { adults: 1, children: 2 } }, 'make it 0 => children=0');
  const fields = [
    { ...time('dropOff'), latest: '10:00' },
    { ...time('pickUp'), earliest: '15:00' },
  ];
  await expectReadings(
    { fields, values: { dropOff: '08:00', pickUp: '17:00' } },
    `
    make it 4pm => pickUp=16:00
    9am instead => dropOff=09:00`,
  );
});

test('a correction that cannot be placed is not taken for a name', () =>
  expectReadings(
    { fields: hotel, asked: 'name', values: stay },
    `
    actually March 9 | sorry 9 => nothing
    So Young => name=So Young
    April May => name=April May`,
  ));

test('a stay keeps its month, and a count after a date is no year', () =>
  expectReadings(
    { fields: hotel },
    `
    the 5th to the 8th of April | 5th til 8th April | 5-8 April => checkIn=04-05 checkOut=04-08
    28-2 April | 28 March to 2 | March 28-2 | 28th to 2nd April => checkIn=03-28 checkOut=04-02
    5 March 14 nights | March 5 for 2 weeks => checkIn=03-05 checkOut=03-19
    5 March 12 people | March 5, 12 adults => checkIn=03-05 adults=12
    leaving on the 8th => checkOut=03-08
    5-8/3 | 農曆3月5日 => nothing`,
  ));

test('none is 0 where the field allows it', async () => {
  await expectReadings(
    { fields: hotel, asked: 'children', values: { adults: 2 } },
    `
    none | no | No. | nope | no thanks | no kids | no, just adults | without children | we don't have any | actually none | zero | 沒有 | 没有小孩 | 不帶小孩 => children=0
    no idea | 有沒有小孩的優惠 => nothing`,
  );
  await expectReadings({ fields: hotel, asked: 'adults' }, 'no | none | 沒有 => nothing');
});

test('a number of something else is no count of people', async () => {
  await expectReadings(
    { fields: hotel, asked: 'children', values: { adults: 2 } },
    `
    a 3 year old | she's 4 | my son is 4 | 3歲 | $50 | 50 dollars | 2 dogs | 2 rooms => nothing
    one 3-year-old | 1, 3yo | 1 daughter => children=1
    2, aged 3 and 5 | a boy and a girl | 2 little ones => children=2
    just us two => adults=2`,
  );
  await expectReadings(
    { fields: hotel, asked: 'adults' },
    `
    me, my wife and 2 kids => adults=2 children=2
    family of 4 | 一家四口 => nothing`,
  );
  await expectReadings(
    { values: { guests: 6 } },
    `
    2 people are vegan | 2 adults are vegan | 1 kid needs a high chair | 有兩個小孩 | one of us has a nut allergy | 其中兩位吃素 => nothing
    table for 5, 2 people are vegan | 5 people are coming | 5 people is fine => guests=5`,
  );
  await expectReadings(
    { fields: [{ ...number('age'), max: 120 }], asked: 'age' },
    "3 years old | she's 3 | 3歲 => age=3",
  );
});

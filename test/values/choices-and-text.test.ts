import { expect, test } from 'vitest';
import { readChoice } from '../../src/dialogue/values/read-choice.js';
import { choice, expectReadings, number, read, table, text } from './reading.js';

const seats = [
  ['Window table', '靠窗座位'],
  ['Garden terrace', '戶外露臺'],
  ['Private room', '包廂'],
];
const seat = choice('seat', seats, ['座位']);

test('a choice is read by name, part, misspelling or position', () =>
  expectReadings(
    { fields: [...table, seat], asked: 'seat' },
    `
    garden terrace | GARDEN TERRACES | the terrace please | terace | gardne | 2 | the second one | number two | option 2 | the middle one | not the window, the terrace | 第二個 | 户外露台 | 戶外 | 我要第2个 => seat=Garden terrace
    the last | private | 最後一個 | 包厢吧 => seat=Private room
    window or terrace => seat=Window table/Garden terrace
    terrace, for 6 people => guests=6 seat=Garden terrace
    not the terrace | 4 | blorp | 不要包廂 => nothing`,
  ));

test('a choice that was not asked for needs its whole name, or a correction', async () => {
  await expectReadings(
    { fields: [...table, seat] },
    `
    a private room for 4 | 四位，包廂 => guests=4 seat=Private room
    book a table | no private room | 2 | is there a garden? => nothing`,
  );
  await expectReadings(
    { fields: [...table, seat], values: { seat: 'Private room' } },
    `
    actually the terrace | terrace please | 改成戶外 => seat=Garden terrace
    not the private room | change the seat | 不要包廂 => -seat`,
  );
});

test('short names, numbers and denials are read in an answer', async () => {
  await expectReadings(
    { fields: [choice('size', [['S'], ['M'], ['L'], ['XL']])], asked: 'size' },
    `
    m | I'm an M | size M please => size=M
    xl => size=XL`,
  );
  await expectReadings(
    { fields: [choice('cup', [['大杯'], ['小杯']])], asked: 'cup' },
    '大 | 大的 | 我要大杯 | 不要小杯 => cup=大杯',
  );
  await expectReadings(
    { fields: [choice('area', [['smoking'], ['non-smoking']])], asked: 'area' },
    'non smoking | nonsmoking | not smoking | no smoking => area=non-smoking',
  );
  await expectReadings(
    { fields: [choice('box', [['6 pieces'], ['2 pieces']])], asked: 'box' },
    '2 | 2 pieces | the second => box=2 pieces',
  );
});

test('a count may stand before the options of what it counts', () =>
  expectReadings(
    { fields: [choice('size', [['small'], ['large']]), number('quantity', ['pizzas'])] },
    '2 large pizzas => size=large quantity=2',
  ));

test('two choices from one list go by "from" and "to"', () => {
  const cities = [
    ['Taipei', '台北'],
    ['Tainan', '台南'],
  ];
  return expectReadings(
    { fields: [choice('from', cities), choice('to', cities)] },
    `
    from Taipei to Tainan | to Tainan from Taipei | Taipei to Tainan | 從臺北到台南 | 去台南，台北出發 => from=Taipei to=Tainan
    to Tainan | 去台南 => to=Tainan`,
  );
});

test('readChoice gives the one option that a message picks', () => {
  const pick = (message, byPosition = true) => readChoice(message, seats, { byPosition });
  expect(
    ['Private room', 'terace', '1', '第三個', 'neither the window nor the terrace'].map((message) => pick(message)),
  ).toEqual([2, 1, 0, 2, 2]);
  expect([pick('1', false), pick('window or terrace'), pick('not the window'), pick(''), pick('9')]).toEqual(
    Array(5).fill(null),
  );
});

test('a yes or no is read when asked, or by its label', async () => {
  const fields = [...table, { name: 'highChair', labels: ['兒童椅'], kind: 'yesNo' }];
  await expectReadings(
    { fields, asked: 'highChair' },
    `
    yes please | yes, we have a baby | we need a high chair | 要 | 需要兒童椅 | 有 => highChair=true
    no thanks | no high chair | 不用 | 沒有 => highChair=false
    yes, and make it 8pm => time=20:00 highChair=true
    maybe | not sure | yes, if it is free | what is a high chair? => nothing`,
  );
  await expectReadings(
    { fields },
    `
    for 2 with a high chair => guests=2 highChair=true
    yes => nothing`,
  );
});

test('a pattern is read anywhere if it is distinctive, and otherwise when asked or labelled', async () => {
  const patterns = { email: /^\S+@\S+\.\w+$/, code: /^[A-Z]{2}-\d{4}$/, phone: /^\+?[\d -]{8,15}$/, pin: /^\d{4}$/ };
  const fields = [
    ...table,
    ...Object.entries(patterns).map(([name, pattern]) => ({ name, labels: [], kind: 'pattern', pattern })),
  ];
  await expectReadings(
    { fields },
    `
    it's Ann@example.com. | 我的信箱是Ann@example.com謝謝 => email=Ann@example.com
    ab-1234 | code ＡＢ－１２３４ please => code=AB-1234
    call 0912 345 678 | 電話0912 345 678 => phone=0912 345 678
    2019-03-05 => date=03-05
    my pin is 1234 => pin=1234
    1234 => nothing`,
  );
  await expectReadings(
    { fields, asked: 'pin' },
    `
    1234 | it is 1234, thanks => pin=1234
    12345 => nothing`,
  );
});

const withText = {
  fields: [...table, text('name', ['姓名', '名字']), text('notes', ['備註'])],
  values: { date: '2019-03-02', time: '19:00', guests: 4 },
};

test('text that was asked for is the message, less its lead-in and any correction', async () => {
  await expectReadings(
    { ...withText, asked: 'name' },
    `
    Ann Lee | my name is Ann Lee | It’s Ann Lee. | I'm Ann Lee, thanks | under Ann Lee please | Name: Ann Lee => name=Ann Lee
    王小明 | 我叫王小明 | 我的名字是王小明。 => name=王小明
    敝姓陳 | 我姓陳，電話0912345678 => name=陳
    6 => nothing
    April May => name=April May
    張三 => name=張三
    actually make it 8pm | 8pm | 等等，改成晚上八點 => time=20:00
    the time is wrong => -time
    Ann, and make it 8pm => name=Ann time=20:00`,
  );
  await expectReadings(
    { ...withText, asked: 'notes' },
    `
    a cake for 2 at 9pm => notes=a cake for 2 at 9pm
    I'm allergic to nuts => notes=I'm allergic to nuts
    change the name to Bob => name=Bob`,
  );
  const story = 'We come tomorrow at 8. '.repeat(800).trim();
  expect((await read(story, { ...withText, asked: 'notes' })).found).toEqual([
    { field: 'notes', quote: story, value: story },
  ]);
});

test('text that was not asked for needs its label', () =>
  expectReadings(
    withText,
    `
    name: Bob | change the name to Bob | my name is Bob. | no, the name should be Bob | under the name Bob | 名字改成Bob | 我叫Bob => name=Bob
    my name is Mr. Li and we are 5 => guests=5 name=Mr. Li
    notes: no nuts, no dairy => notes=no nuts, no dairy
    Bob | what name is it under? => nothing`,
  ));

test('text is corrected by denying it', () =>
  expectReadings(
    { ...withText, values: { name: 'Ann' } },
    `
    it's Anne, not Ann | not Ann, Anne | no, Anne instead of Ann | the name is wrong, it's Anne | 不是Ann，是Anne | 名字打錯了，是Anne => name=Anne
    the name is spelled wrong | not Ann | 名字寫錯了 => -name`,
  ));

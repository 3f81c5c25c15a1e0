import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { checkFaq } from '../../src/dialogue/faq/faq.js';
import { loadFaq } from '../../src/dialogue/faq/load-faq.js';
import { readExamples } from '../../src/flows/support/classifier/read-examples.js';
import { scratchFolder } from '../helpers/databases.js';

function saved(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

async function load(name, content, options?) {
  const entries = await loadFaq(saved(name, content), options);
  checkFaq(entries);
  return entries;
}

const faq = [
  { id: 'hours', questions: ['When are you open?', '幾點開門'], answer: 'From noon, daily.' },
  { id: 'parking', questions: ['Can I park?'], answer: 'Behind the shop.' },
];
const csv =
  'id,question,answer\nhours,When are you open?|幾點開門,"From noon, daily."\nparking,Can I park?,Behind the shop.\n';
const yaml = `- id: hours
  questions:
    - When are you open?
    - 幾點開門
  answer: From noon, daily.
- id: parking
  question: Can I park? # asked daily
  answer: Behind the shop.
`;

test.each([
  ['CSV', 'faq.csv', csv],
  ['CSV with a byte-order mark and Windows line ends', 'faq.CSV', `\ufeff${csv.replaceAll('\n', '\r\n')}`],
  ['UTF-16 text with tabs', 'faq.txt', Buffer.from(`\ufeff${csv.replace(/,(?! )/g, '\t')}`, 'utf16le')],
  ['CSV with semicolons, a title and empty rows', 'faq.csv', `Our FAQ;;\n;;\n${csv.replace(/,(?! )/g, ';')};;\n\n`],
  ['CSV with Chinese headers', 'faq.csv', csv.replace('id,question,answer', '編號,常見問題,回覆')],
  ['CSV with a question on each line of a cell', 'faq.csv', csv.replace(/When.*門/, '"When are you open?\n幾點開門"')],
  ['CSV whose header is repeated', 'faq.csv', csv.replace('parking', 'id,question,answer\nparking')],
  [
    'CSV with several question columns, and columns of no use',
    'faq.csv',
    'Question type,ID,Question 1,Question 2,Answer,Notes\nx,hours,When are you open?,幾點開門,"From noon, daily.",y\nx,parking,Can I park?,,Behind the shop.',
  ],
  ['CSV with a row for each question', 'faq.csv', `${csv.replace('|幾點開門', '')}hours,幾點開門,\n`],
  ['CSV with merged cells', 'faq.csv', csv.replace('|幾點開門', '').replace('parking', ',幾點開門,\nparking')],
  ['YAML', 'faq.yml', yaml],
  ['YAML under a key', 'faq.yaml', `version: 2\nfaq:\n${yaml}`],
  ['YAML with each entry under its id', 'faq.yaml', yaml.replace(/- id: (\w+)/g, '$1:')],
  ['YAML with a block of questions', 'faq.yaml', yaml.replace('questions:', 'Examples: |')],
  ['JSON', 'faq.json', JSON.stringify(faq.map((entry) => ({ ...entry, title: null })))],
])('%s gives the same entries', async (_, name, content) => {
  expect(await load(name, content)).toEqual(faq);
});

test('a file may be named by a URL, and read in a given encoding', async () => {
  const file = saved('big5.csv', Buffer.from('b0ddc3442cb5aaaed70ab458c2492ca4a4a4c8', 'hex'));
  const entries = await loadFaq(pathToFileURL(file), { encoding: 'big5' });
  expect(entries).toEqual([{ id: '幾點', questions: ['幾點'], answer: '中午' }]);
});

test('with no ids, rows with the same answer are one entry, unless the answer is a bare yes or no', async () => {
  const rows = 'Open?,From noon.\nWifi?,Yes.\nHours?,From noon.\nDogs?,Yes.';
  const expected = [
    { id: 'Open?', questions: ['Open?', 'Hours?'], answer: 'From noon.' },
    { id: 'Wifi?', questions: ['Wifi?'], answer: 'Yes.' },
    { id: 'Dogs?', questions: ['Dogs?'], answer: 'Yes.' },
  ];
  expect(await load('faq.csv', `Q,A\n${rows}`)).toEqual(expected);
  expect(await load('no-header.csv', rows)).toEqual(expected);
});

test.each([
  ['faq.csv', 'question,answer_en,answer_zh_tw\nOpen?,Noon,中午'],
  ['faq.csv', 'Question (English),English answer,Answer (Traditional Chinese)\nOpen?,Noon,中午'],
  ['faq.csv', '問題,英文答案,答案（繁中）\nOpen?,Noon,中午'],
  ['faq.csv', 'question,answer,answer zh-TW,answer ja\nOpen?,Noon,中午,'],
  ['faq.csv', 'id,language,question,answer\nx,en,Open?,Noon\nx,zh-tw,Open?,中午'],
  ['faq.yaml', '- questions: { en: [Open?] }\n  answer: { en: Noon, zh_TW: 中午 }'],
])('answers in several languages are read from %s: %j', async (name, content) => {
  const [entry] = await load(name, content);
  expect([entry.questions, entry.answer]).toEqual([['Open?'], { en: 'Noon', 'zh-TW': '中午' }]);
});

test.each(['Hours: 9 to 5', 'We are in unit #5, upstairs', '[Our map](https://example.com/map)', '010', 'no'])(
  'the YAML answer %j stays as typed',
  async (answer) => {
    expect(await load('faq.yaml', `- question: Where?\n  answer: ${answer}\n`)).toMatchObject([{ answer }]);
  },
);

test.each([
  ['faq.csv', 'question,answer\nOpen?,Noon\n\nDogs?,', /line 4: there is no answer to "Dogs\?"/],
  ['faq.csv', 'id,question,answer\na,"Open?\nHours?",Noon\nb,Dogs?,', /line 4: there is no answer/],
  ['faq.csv', 'question,answer\n,Noon', /line 2: there is no question/],
  ['faq.csv', 'id,question,answer\na,Open?,Noon\na,Dogs?,No', /line 3: line 2 has the same id and another answer/],
  ['faq.csv', 'question,answer\nOpen?,Noon\nOpen?,Nine', /line 3: the question "Open\?" is also on line 2/],
  ['faq.csv', 'question,answer\nOpen?,Noon, daily', /line 2: there are more cells than columns/],
  ['faq.csv', 'question,answer,\nOpen?,Noon, daily', /line 2: there are more cells than columns/],
  ['faq.csv', 'question,answer\nOpen?,"Noon\nDogs?,No\nCats?,"Yes, all"', /line 2: a quote is not closed/],
  ['faq.csv', 'question,answer,reply\nOpen?,Noon,Nine', /line 2: there are two answers/],
  ['faq.csv', 'FAQ\nquestion,Answer (Taiwan)\nOpen?,Noon', /line 2: the column "Answer \(Taiwan\)" names no language/],
  ['faq.csv', 'language,question,answer\nElvish,Open?,Noon', /line 2: "Elvish" is not a language/],
  ['faq.csv', 'name,price\nTent,20', /line 1: found no header.*CSV.*yaml.*json/],
  ['faq.csv', 'question,answer\n', /holds no entries/],
  ['faq.yaml', '# nothing yet\n', /holds no entries/],
  ['faq.yaml', yaml.replace('answer: Behind', 'anwser: Behind'), /line 8: unknown key "anwser"/],
  ['faq.yaml', yaml.replace('parking', 'hours'), /line 6: the id "hours" is also on line 1/],
  ['faq.yaml', yaml.replace('- id: parking', '  id: parking'), /line 6: "id" is given twice/],
  ['faq.yaml', yaml.replace('Behind the shop.', ''), /line 6: there is no answer/],
  ['faq.yaml', yaml.replace('Behind the shop.', '{ elvish: Behind }'), /line 8: "elvish" is not a language/],
  ['faq.yaml', yaml.replace('幾點開門', 'Hours: when?'), /line 4: a question must be a text/],
  ['faq.yaml', yaml.replace('  answer: From', '\tanswer: From'), /line 5: .*tab/],
  ['faq.yaml', `faq:\n${yaml}more:\n${yaml}`, /line 10: "more" is outside the list/],
  ['faq.yaml', '- question: &loop [*loop]\n  answer: Noon', /line 1: a question must be a text/],
  ['faq.json', '[\n{"question": "Open?"\n"answer": "Noon"}]', /line [23]: This is not valid JSON/],
  ['faq.json', '[\n"Open?"]', /line 2: this is not an entry/],
])('a mistake in %s names the file and the line: %j', async (name, content, message) => {
  const error = await load(name, content).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 'invalid_options', message: expect.stringMatching(message) });
  expect(error.message).toContain(name);
});

test("Rasa's training data is refused with the formats that are accepted, as an FAQ and as examples", async () => {
  const file = saved('nlu.yml', 'version: "3.1"\r\nnlu:\r\n- intent: greet\r\n  examples: |\r\n    - hey\r\n');
  await expect(loadFaq(file)).rejects.toThrow(/nlu\.yml is Rasa training data.*CSV.*yaml.*json/);
  await expect(readExamples(file)).rejects.toThrow(/nlu\.yml is Rasa training data.*CSV, JSON Lines or a JSON array/);
});

import { describe, expect, test } from 'vitest';
import { loadBank } from '../../src/flows/tutor/bank/index.js';
import { fourQuestions, saved, yamlBank } from './bank-files.js';

const load = (text, name = 'bank.yaml') => loadBank(saved({ [name]: text }));
const first = async (text, name?, locale = 'en') => (await load(text, name)).questions('lists', locale)[0];
const expecting = (value) => yamlBank('question: Write f.', 'cases:', '  - call: f()', `    expect: ${value}`);
const five = [...fourQuestions, { code: 'print(5)', output: 5 }];
const topics = (...names) => JSON.stringify({ topics: names.map((name) => ({ name, questions: five })) }, null, '\t');
const jsonExpecting = (value) =>
  `[{ "name": "Lists", "questions": [ // a comment
    { "question": "Write f.", "cases": [{ "call": "f()", "expect": ${value} }], "hints": null },
    ${JSON.stringify(fourQuestions).slice(1, -1)},
  ] }]`;

describe('an expected value', () => {
  test.each([
    '[2, 4]',
    'True',
    'None',
    '1.0',
    '1e3',
    '12345678901234567890123',
    "'tea'",
    "''",
    "'no'",
    "'a\\nb'",
    "['a', '1']",
    "{'a': 1}",
    '{1, 2}',
    "[(1, 'a'), (1, 'b')]",
    "({'a': 1}, 2)",
    "['true']",
    'set()',
  ])('keeps the spelling %s', async (value) => {
    expect((await first(expecting(value))).cases).toEqual([{ call: 'f()', expect: value }]);
  });

  test.each([
    ['"[2, 4]"', '[2, 4]'],
    [`"'5'"`, "'5'"],
    ['"tea"', '"tea"'],
    ["'it''s'", '"it\'s"'],
    ['[true, null]', '[True, None]'],
    ['null', 'None'],
    ['3 # three', '3'],
  ])('in YAML, %s is %s', async (value, literal) => {
    expect((await first(expecting(value))).cases[0].expect).toBe(literal);
  });

  test.each([
    ['1.0', '1.0'],
    ['"5"', '5'],
    ['[\n  "a",\n  "# b"\n]', '["a", "# b"]'],
    [`"'5'"`, "'5'"],
    ['null', 'None'],
    ['{"a": [true, "\\ud83d\\ude00\\/"]}', '{"a": [True, "😀/"]}'],
  ])('in JSON, %s is %s', async (value, literal) => {
    expect((await first(jsonExpecting(value), 'bank.json')).cases[0].expect).toBe(literal);
  });

  test.each([
    ['no', /text needs quotes/],
    ['010', /not how Python writes a number/],
    ['1,234', /not how Python writes a number/],
    ['2024-01-02', /must be a value as Python writes it/],
    ["'5'", /could be text or not/],
    ["'010'", /could be text or not/],
    ["'(4, 6)'", /could be text or not/],
    ['"True"', /could be text or not/],
  ])('%s is refused with its line', async (value, reason) => {
    const loading = load(expecting(value));
    await expect(loading).rejects.toThrow(reason);
    await expect(loading).rejects.toThrow('bank.yaml:7: "expect"');
  });
});

describe('what people type', () => {
  test.each(['010', '1.0', 'no', 'True', "['a',  1]", "{'a': 1}", 'total: 3', '[1] [2]'])(
    'the output %s stays as it is',
    async (output) => {
      expect((await first(yamlBank('code: f()', `output: ${output}`))).output).toBe(output);
    },
  );

  test('one-line values that YAML forbids are read as text, and blocks are left alone', async () => {
    const question = await first(
      yamlBank(
        'Question: Note: `f` takes a dictionary.',
        'hints:',
        '  - `len` helps.',
        '  - "Quoted: fine."',
        'cases:',
        "  - call: f({'a': 1})",
        '    expect: [1,',
        '      2]',
        'solution: |',
        "  table: dict = {'a': 1}",
      ),
    );
    expect(question).toMatchObject({
      question: 'Note: `f` takes a dictionary.',
      hints: ['`len` helps.', 'Quoted: fine.'],
      cases: [{ call: "f({'a': 1})", expect: '[1, 2]' }],
      solution: "table: dict = {'a': 1}",
    });
  });

  test('a pasted fence, around the file or around code, is dropped', async () => {
    const text = yamlBank('code: |', '  ```python', '  f()', '  ```', 'output: 1', 'difficulty: 1.0');
    expect(await first(`\`\`\`yaml\n${text}\n\`\`\`\n`)).toMatchObject({ code: 'f()', source: { line: 5 } });
  });

  test('JSON may give code as lines, but not output', async () => {
    const bank = (output) => JSON.stringify([{ name: 'Lists', questions: [{ code: ['a', ' b'], output }, ...five] }]);
    expect(await first(bank([1, 2]), 'bank.json')).toMatchObject({ code: 'a\n b', output: '[1,2]' });
    await expect(load(bank(['a', 'b']), 'bank.json')).rejects.toThrow('"output" must be a string');
  });

  test('a missing locale takes the other Chinese script before English', async () => {
    const text = yamlBank('code: f()', 'output: 1', 'hints:', '  - { en: Look., zh_tw: 看。 }', '  - Again.');
    expect((await first(text, undefined, 'zh-CN')).hints).toEqual(['看。', 'Again.']);
    expect((await first(text)).hints).toEqual(['Look.', 'Again.']);
  });

  test('UTF-16 with CRLF needs no option, and Big5 needs one', async () => {
    const text = yamlBank('question: 串列', 'code: |', '  a', '  b', 'output: 1');
    const shown = '串列\n\n```python\na\nb\n```';
    expect((await first(Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'))).question).toBe(shown);
    const big5 = saved({ 'bank.yaml': Buffer.from(text.replace('串列', '\xa6\xea\xa6\x43'), 'latin1') });
    await expect(loadBank(big5)).rejects.toThrow(/line 4.*encoding/);
    expect((await loadBank(big5, { encoding: 'big5' })).questions('lists', 'en')[0].question).toBe(shown);
  });

  test('questions may be in a file of their own, and their problems name it', async () => {
    const index = '- name: Lists\n  questions: lists.json';
    const bank = await loadBank(saved({ 'bank.yaml': index, 'lists.json': JSON.stringify(five) }));
    expect(bank.questions('lists', 'en').map(({ output }) => output)).toEqual(['1', '2', '3', '4', '5']);
    await expect(loadBank(saved({ 'bank.yaml': index, 'lists.json': '[\n{}]' }))).rejects.toThrow('lists.json:2:');
    await expect(load(index)).rejects.toThrow(/bank.yaml:2: .*no such file/);
  });
});

describe('a loaded bank', () => {
  test('orders questions by difficulty, under keys that do not depend on the order', async () => {
    const keys = async (text) => (await load(text)).questions('lists', 'en').map(({ key }) => key);
    const [easy, ...others] = await keys(yamlBank('code: f()', 'output: 1'));
    expect(await keys(yamlBank('code: f()', 'output: 1', 'difficulty: hard'))).toEqual([...others, easy]);
  });

  test('shows the first case as an example, unless it is the only one', async () => {
    expect((await first(expecting('41'))).question).toBe('Write f.');
    const two = yamlBank('question: Write f.', 'cases: [{ call: f(1), expect: 2 }, { call: f(2), expect: 41 }]');
    expect((await first(two)).question).toBe('Write f.\n\nExample: `f(1)` should give `2`.');
  });

  test('knows the everyday names of a subject that one topic covers', async () => {
    const bank = await load(topics('Lists', 'For loops', 'While loops', 'Turtle graphics'), 'bank.json');
    expect(bank.findTopic('我想學串列')?.key).toBe('lists');
    expect(bank.findTopic('a while loop, please')?.key).toBe('while-loops');
    expect(bank.topicNamed('turtle graphic')?.key).toBe('turtle-graphics');
    expect(bank.findTopic('迴圈')).toBeUndefined();
    expect(bank.findTopic('sets')).toBeUndefined();
  });
});

describe('a bank is refused, with file and line, for', () => {
  test.each([
    ['nothing in it', '# soon', /:1: The file is empty/],
    ['no topics', 'topics: []', /:1: The file has no topics/],
    ['a tab', 'topics:\n\t- name: Lists', /:2: .*tab/],
    ['a full-width colon', yamlBank('code: f()', 'output：1', 'key: a'), /:5: .*half-width/],
    ['an open quote', yamlBank('code: f()', 'output: "1'), /:\d: .*quote/],
    ['a second document', `${yamlBank('code: f()', 'output: 1')}\n---\ntopics: []`, /:10: .*one YAML document/],
    ['a field given twice', yamlBank('code: f()', 'output: 1', 'output: 2'), /:6: .*twice; the first is on line 5/],
    ['"output" in a case', yamlBank('question: Go.', 'cases:', '  - output: 1'), /:6: .*Did you mean "prints"/],
    ['"options" for choices', yamlBank('question: Go.', 'options: [a, b]'), /:5: .*Did you mean "choices"/],
    ['a misspelt field', yamlBank('code: f()', 'output: 1', 'hint: Look.'), /:6: .*Did you mean "hints"/],
    ['a missing field', yamlBank('question: Write f.'), /:4: .*needs "cases"/],
    ['a field of another kind', yamlBank('code: f()', 'output: 1', 'solution: a'), /:6: "solution" has no use/],
    ['an unknown kind', yamlBank('kind: essay'), /:4: .*one of: write, predict, fix, choice, open/],
    ['no cases', yamlBank('question: Write f.', 'cases: []'), /:5: .*any answer would pass/],
    ['code that would be folded', yamlBank('code: >', '  a = 1', '  print(a)', 'output: 1'), /:4: .*Write "\|"/],
    ['a text cut at #', yamlBank('question: What does the # sign do?', 'code: a', 'output: 1'), /:4: .*cut short/],
    ['code cut at #', yamlBank("code: print('a #b')", 'output: 1'), /:4: .*cut short/],
    ['a value that starts with *', yamlBank('code: f()', 'output: ***'), /:5: .*Put it in quotes/],
    ['a non-breaking space', yamlBank('code: f()', 'output:\u00a01', 'key: a'), /:5: .*non-breaking/],
    ['a control character', yamlBank('code: "a\\0"', 'output: 1'), /:4: .*control character/],
    ['a repeated question', yamlBank('code: print(2)', 'output: 2'), /:7: .*repeats the one on line 4/],
    ['too few questions', `- name: Lists\n  questions: ${JSON.stringify(fourQuestions)}`, /:2: .*only 4 of the 5/],
    ['two topics of one name', topics('Lists', 'list'), /:\d+: A topic is called "list", like the one on line 3/],
  ])('%s', async (_, text, message) => {
    await expect(load(text)).rejects.toThrow(new RegExp(`bank\\.yaml${message.source}`));
  });

  test('a missing comma in JSON', async () => {
    await expect(load('{ "topics": [\n{ "name": "a"\n"questions": [] }] }', 'bank.json')).rejects.toThrow(
      /bank\.json:[23]: This is not valid JSON/,
    );
  });

  test('each faulty question at once', async () => {
    const text = yamlBank('code: f()').replace('"output":3', '"outptu":3');
    await expect(load(text)).rejects.toMatchObject({ code: 'invalid_bank', problems: [{ line: 4 }, { line: 7 }] });
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readLiteral } from '../../src/python/literal.js';
import { matchesExpected } from '../../src/python/plain-value.js';
import { sharedRunner } from './helpers.js';

const { check, run, problemOf } = sharedRunner();

// biome-ignore format: grouped by type
const literals = [
  'None', 'True', 'False', '0', '1', '-1', '+1', '1.0', '-0.0', '.5', '5e-1', '0.3', '1_0', '0xa', '0o12', '0b1010',
  '9007199254740993', '9007199254740992', '9007199254740993.0', '1e23', '100000000000000000000000', '1e999', '-1e999',
  "float('inf')", "-float('inf')", "float('-inf')", "float('nan')", "[float('nan')]", '1j', '-1j', '1+0j', '(1-2j)', '1.0-2.0j', '0j',
  "''", "'1'", '"1"', "'None'", "'a'", "b'a'", "u'a'", "'ab'", "'a' 'b'", "'''a'''", "'a,b'", "'\\n'", "'\\x0a'", "'\\12'", '"""\n"""',
  "r'\\n'", "'\\\\n'", "'é'", "'\\u00e9'", "'e\\u0301'", "b'\\xe9'", "'😀'", "'\\U0001f600'", "'\\ud83d'", `'\\''`, `"'"`, "'#'",
  '[]', '()', '{}', 'set()', 'frozenset()', '[1]', '[1,]', '[True]', '(1)', '(1,)', '1,', '[[1]]', '((1,),)', '((1,))', "['a', 'b']", "['a,b']",
  '[1, 2]', '[2, 1]', '(1, 2)', '1, 2', '[1, # one\n 2]', '{1, 2}', '{2, 1.0, True}', 'frozenset({1, 2})', '{(1, 2)}',
  '{1: 2}', '{1.0: 0, True: 2}', "{'a': 1, 'b': [2]}", "{'b': [2.0], 'a': 1}", "{'a': 1, 'b': (2,)}", "{'1': 2}",
];

describe("values compare as Python's == compares them", () => {
  it('agrees with Python on every pair of a list of tricky literals', async () => {
    const { output } = await run(
      `for a in (all := ${JSON.stringify(literals)}): print(''.join(str(int(eval(a) == eval(b))) for b in all))`,
    );
    const rows = output.split('\n');
    const pairs = (equal: (a: number, b: number) => boolean) =>
      literals.flatMap((one, a) => literals.filter((_, b) => equal(a, b)).map((other) => `${one} == ${other}`));
    const values = literals.map(readLiteral);
    expect(pairs((a, b) => matchesExpected(values[a], values[b]))).toEqual(pairs((a, b) => rows[a][b] === '1'));
  });

  it('gets each of those values out of Python unchanged', async () => {
    const cases = literals.filter((each) => !each.includes('nan')).map((each) => ({ call: each, expect: each }));
    expect(await check({ answer: '', cases })).toEqual({ passed: true });
  });

  it('gets any string and any float out unchanged', async () => {
    const values = fc.oneof(fc.string({ unit: 'binary' }), fc.double({ noNaN: true, noDefaultInfinity: true }));
    const sources = fc.sample(values, { seed: 1, numRuns: 300 }).map((value) => JSON.stringify(value));
    const cases = sources.map((source) => ({ call: source, expect: source }));
    expect(await check({ answer: '', cases })).toEqual({ passed: true });
  });

  it.each([
    ["Counter('aab')", "{'b': 1, 'a': 2}"],
    ['defaultdict(list, a=[1])', "{'a': [1]}"],
    ['OrderedDict(b=1, a=2)', "{'a': 2, 'b': 1}"],
    ["namedtuple('Point', 'x y')(1, 2)", '(1, 2)'],
    ["IntEnum('Size', 'SMALL').SMALL", '1'],
    ["StrEnum('Size', 'SMALL').SMALL", "'small'"],
    ["bytearray(b'a')", "b'a'"],
    ['-10 ** 5000', `-1${'0'.repeat(5000)}`],
  ])('takes %s for the data that it holds', async (call, expected) => {
    expect(await problemOf('from collections import *\nfrom enum import *', call, expected)).toBeUndefined();
  });

  it('never finds NaN equal to itself', async () => {
    expect(await problemOf('', "float('nan')", 'nan')).toMatchObject({ kind: 'wrong_value', actual: 'nan' });
  });

  it.each([
    ['(x for x in [1])', 'generator'],
    ['[map(str, [1])]', 'map'],
    ['{1: range(2)}', 'range'],
    ['loop', 'list'],
  ])('names what is not plain data in %s', async (call, type) => {
    const problem = await problemOf('loop = []\nloop.append(loop)', call, '[1]');
    expect(problem).toEqual({ kind: 'not_plain_data', call, expected: '[1]', type });
  });

  it.each([
    ['hello', 'text needs quotes'],
    ['true', 'unexpected true'],
    ['', 'empty'],
    ['[1, 2', 'ends too early'],
    ['1 2', 'unexpected 2'],
    ['1 + 2', 'calculation'],
    ["'a", 'not closed'],
    ['{1: 2, 3}', 'mixes'],
    ["'\\N{DASH}'", 'escape'],
    ['['.repeat(5000), 'too deeply'],
  ])('refuses an expected value that is no literal (%#)', async (source, reason) => {
    await expect(problemOf('', '1', source)).rejects.toMatchObject({
      code: 'invalid_request',
      message: expect.stringContaining(reason),
    });
  });
});

describe('floats compare with a tolerance', () => {
  const matches = (actual, expected) => matchesExpected(readLiteral(actual), readLiteral(expected));

  it.each([
    ['0.30000000000000004', '0.3'],
    ['5.551115123125783e-17', '0.0'],
    ['1.0000000000000002e300', '1e300'],
    ['[1, (0.30000000000000004, "a")]', '[1.0, (0.3, "a")]'],
    ["{'b': 1, 'a': [0.30000000000000004]}", "{'a': [0.3], 'b': 1}"],
    ['{0.30000000000000004: 1}', '{0.3: 1}'],
    ['{0.30000000000000004, 0.7999999999999999, 2}', '{2, 0.8, 0.3}'],
    ['(0.30000000000000004+1j)', '0.3+1j'],
  ])('%s matches %s', (actual, expected) => {
    expect(matches(actual, expected)).toBe(true);
  });

  it.each([
    ['0.3001', '0.3'],
    ['2e-15', '1e-15'],
    ['0.0', '1e-15'],
    ['1e308', 'inf'],
    ['1000000000001', '1000000000000'],
    ['1e17', '100000000000000001'],
    ['1000000000001', '1e12'],
    ['[10000000000000000001]', '[10000000000000000000]'],
    ['{0.3, 0.30000000000000004}', '{0.3, 0.5}'],
    ['(0.30000000000000004,)', '[0.3]'],
    ["'0.30000000000000004'", "'0.3'"],
    ['{1: nan}', '{1: nan}'],
  ])('%s does not match %s', (actual, expected) => {
    expect(matches(actual, expected)).toBe(false);
  });
});

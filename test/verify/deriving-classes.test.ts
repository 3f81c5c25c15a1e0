import { expect, it } from 'vitest';
import { z } from 'zod';
import { classesOf } from '../../src/debug/verify/schema-classes.js';

it.each([
  ['an enum or null', z.enum(['a', 'b']).nullable(), ['a', 'b', null]],
  ['nothing', z.void(), [undefined]],
  ['a bounded number', z.number().min(0).max(5), [0, 5]],
  ['a positive number', z.number().positive(), [0.000001, 1]],
  ['a small integer', z.int().min(1).max(4), [1, 2, 3, 4]],
  ['a long string', z.string().min(6), ['text..']],
  ['an email address', z.email(), ['someone@example.com']],
  ['a list', z.array(z.boolean()), [[], [false], [false, false], [true], [true, true]]],
  ['a list of a fixed length', z.array(z.literal(1)).length(3), [[1, 1, 1]]],
  [
    'a tuple',
    z.tuple([z.null(), z.boolean()]),
    [
      [null, false],
      [null, true],
    ],
  ],
  ['an optional field', z.object({ a: z.literal(1).optional() }), [{}, { a: 1 }]],
  ['an optional output', z.boolean().optional(), [undefined, false, true]],
  ['a preprocessed value', z.preprocess((value) => value, z.boolean()), [false, true]],
  [
    'a union of objects',
    z.discriminatedUnion('kind', [z.object({ kind: z.literal('a') }), z.object({ kind: z.literal('b'), n: z.null() })]),
    [{ kind: 'a' }, { kind: 'b', n: null }],
  ],
  [
    'the combinations that a refinement allows',
    z.object({ a: z.boolean(), b: z.boolean() }).refine(({ a, b }) => a !== b),
    [
      { a: false, b: true },
      { a: true, b: false },
    ],
  ],
])('derives the classes of %s', (_, schema, classes) => {
  expect(classesOf(schema)).toEqual(classes);
});

it('tries both sides of a threshold and the threshold itself, within the bounds', () => {
  expect(classesOf(z.number().max(1), { thresholds: { '': [0.7, 1] } })).toEqual([
    0.699999, 0.7, 0.700001, 0.999999, 1,
  ]);
  const items = z.object({ items: z.array(z.object({ count: z.int() })).length(1) });
  const counts = classesOf(items, { thresholds: { 'items.count': [10] } }).map(({ items }) => items[0].count);
  expect(counts).toEqual([9, 10, 11]);
});

it('refuses a schema with too many combinations, without making them', () => {
  const flags = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`flag${index}`, z.boolean()]));
  expect(() => classesOf(z.object(flags))).toThrow('which is over 5000');
});

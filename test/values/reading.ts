import { expect } from 'vitest';
import { readValues } from '../../src/dialogue/values/read-values.js';

export const date = (name = 'date', labels = [], range = 'future') => ({ name, labels, kind: 'date', range });
export const time = (name = 'time', labels = []) => ({ name, labels, kind: 'time' });
export const number = (name, units = [], labels = []) => ({ name, labels, kind: 'number', units, min: 1, max: 12 });
export const text = (name, labels = []) => ({ name, labels, kind: 'text' });
export const choice = (name, options, labels = []) => ({
  name,
  labels,
  kind: 'choice',
  options: options.map((names) => ({ value: names[0], names })),
});

export const table = [date(), time(), number('guests', ['people', '位'])];

/** It is 09:00 on Friday 1 March 2019, in Taipei. */
export function read(message, request = {}) {
  const now = Date.parse('2019-03-01T01:00Z');
  return readValues(message, {
    fields: table,
    asked: null,
    values: {},
    now,
    timeZone: 'Asia/Taipei',
    language: 'en',
    ...request,
  });
}

/**
 * Checks lines of `message | message => what is read`. A field's value is `name=value`, its options `name=one/other`,
 * a rejected field `-name`, and nothing at all `nothing`. Dates leave out 2019.
 */
export async function expectReadings(request, lines) {
  const expected = [];
  const actual = [];
  for (const line of lines.trim().split('\n')) {
    const [messages, reading] = line.trim().split(' => ');
    for (const message of messages.split(' | ')) {
      const { found, rejected } = await read(message, request);
      for (const { quote } of found) expect(quote !== '' && message.includes(quote), message).toBe(true);
      const values = found.map(
        ({ field, value, options, doubt }) => `${field}=${value ?? options?.join('/') ?? doubt}`,
      );
      const all = [...values, ...rejected.map((name) => `-${name}`)].join(' ').replaceAll('2019-', '');
      if ((all || 'nothing') === reading) continue;
      actual.push(`${message} => ${all || 'nothing'}`);
      expected.push(`${message} => ${reading}`);
    }
  }
  expect(actual).toEqual(expected);
}

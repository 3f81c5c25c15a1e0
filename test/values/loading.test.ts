import { expect, test, vi } from 'vitest';
import { date, read, text, time } from './reading.js';

const loaded = vi.hoisted(() => []);
vi.mock('chrono-node/en', (original) => loaded.push('dates') && original());
vi.mock('nzh/cn', (original) => loaded.push('numerals') && original());

test('a library is loaded only for a form that needs it', async () => {
  await read('tomorrow at 7', { fields: [text('name')] });
  expect(loaded).toEqual([]);
  await read('tomorrow at 7', { fields: [time()] });
  expect(loaded).toEqual(['numerals']);
  await read('tomorrow at 7', { fields: [date()] });
  expect(loaded).toEqual(['numerals', 'dates']);
});

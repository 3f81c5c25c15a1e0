import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { databases, scratchFolder } from '../helpers/databases.js';
import { stress } from './stress.js';

describe.each(databases)('four processes on $name', ({ create }) => {
  test('racing and being killed, they lose nothing, apply nothing twice, and run each effect under one key', async () => {
    const result = await stress({
      database: await create(),
      ledger: join(scratchFolder(), 'ledger'),
      turns: 1000,
      kills: 12,
    });
    expect(result.problems).toEqual([]);
    expect(Math.min(result.interrupted, result.effects)).toBeGreaterThan(0);
  });
});

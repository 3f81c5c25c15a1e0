import { describe, expect, test } from 'vitest';
import { readForkLine } from '../../src/cli/fork-line.js';
import { continueFork, exportScenario, forkConversation, replayConversation } from '../../src/debug/index.js';
import { parseScenarios, runScenario } from '../../src/testing/index.js';
import { cardFlow } from '../helpers/card-flow.js';
import { engineWith } from './stored.js';

const data = { timeZone: 'Asia/Tokyo' };
const otherCards = cardFlow((given) => ({ card: given, version: 2 }));

async function storedConversation() {
  const engine = await engineWith(cardFlow());
  await engine.say('one');
  await engine.say('two', { locale: 'ja', data });
  await engine.say('three');
  await engine.say('four', { locale: 'en' });
  return engine;
}

const run = (yaml, flow = cardFlow()) => runScenario(parseScenarios(yaml)[0], { flows: [flow] });

test('a replay reproduces language and data, and reports another card as data, not as wording', async () => {
  const engine = await storedConversation();
  expect(await replayConversation(engine, 'c')).toMatchObject({ turns: 4, differences: [] });
  const { differences } = await replayConversation(engine.under(otherCards), 'c');
  expect(differences).toMatchObject([{ kind: 'data', at: 'replies.data', seq: 2 }]);
});

test('a fork keeps the language, takes data, and refuses what the engine would', async () => {
  const engine = await storedConversation();
  const fork = await forkConversation(engine, 'c', { at: 3 });
  const send = (line) => continueFork(engine, fork, readForkLine(line, undefined));
  expect((await send(':send { text: hi, data: [1] }')).turns).toMatchObject([
    { language: 'ja', data: [1], replies: [{ text: 'In ja.', data: { card: [1] } }] },
  ]);
  await expect(send(':send { text: hi, locale: "?" }')).rejects.toThrow('not a language tag');
  await expect(send(`:send { text: hi, data: ${'x'.repeat(40_000)} }`)).rejects.toThrow('32768');
  await expect(send(':send hi')).rejects.toThrow('text');
});

test.each([{}, { from: 2 }, { from: 3 }])('an export of %j passes with its languages and data', async (span) => {
  const yaml = await exportScenario(await storedConversation(), 'c', span);
  expect(yaml).toMatch(/message: four\n +locale: en/);
  run(yaml);
  if (span.from !== 3) expect(() => run(yaml, otherCards)).toThrow('data.version: expected nothing, got 2');
});

describe('a scenario', () => {
  const scenario = (turn) => `flow: small\nlocale: pt_br\nturns:\n  - ${turn}`;
  const sending = (expected) => scenario(`{ message: hi, data: { a: 1, b: 2 }, expect: { replies: ${expected} } }`);

  test("sends any language and data, and may expect part of a reply's data", () => {
    run(sending('{ text: In pt-BR., data: { card: { a: 1 } } }'));
    expect(() => run(sending('{ data: { card: { a: 2 } } }'))).toThrow('reply 1: data.card.a: expected 2, got 1');
    expect(() => run(sending('{ data: null }'))).toThrow('reply 1: data: expected nothing');
  });

  test.each([
    ['{ message: hi, locale: not a tag }', 'locale: expected a language tag'],
    ['{ message: hi, data: { price: .inf } }', 'price is Infinity'],
    [`{ message: hi, data: ${'x'.repeat(40_000)} }`, 'the limit is 32768'],
    ['{ wait: 1h, data: 1 }', 'data go with message'],
  ])('that could not be sent is invalid (%#)', (turn, fault) => {
    expect(() => parseScenarios(scenario(turn))).toThrow(new RegExp(`^scenario:4: Turn 1.*${fault}`));
  });
});

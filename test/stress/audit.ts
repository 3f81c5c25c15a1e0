import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { openArchive } from '../../dist/src/index.js';

/** Compares what callers were told, and what the outside world saw, with what is stored. */
export async function audit({ database, ledger, conversations }) {
  const archive = await openArchive({ database, flows: [] });
  const problems = [];
  try {
    const unfinished = () => archive.db.selectFrom('turnstate_effects').select('id').execute();
    for (let waits = 0; waits < 600 && (await unfinished()).length; waits++) await sleep(100);
    if ((await unfinished()).length) problems.push('effects are left unfinished');

    const committedKeys = new Set();
    for (const conversation of conversations) {
      const turns = await archive.turns(conversation.id);
      const found = [...checkAnswers(conversation, turns), ...checkEffects(conversation, turns)];
      if (conversation.flow === 'tutor')
        found.push(...checkAttempts(await attemptsOf(archive.db, conversation.id), turns));
      problems.push(...found.map((problem) => `${conversation.id}: ${problem}`));
      for (const { key } of entriesOf(turns, 'effect')) committedKeys.add(key);
    }
    const calls = existsSync(ledger)
      ? readFileSync(ledger, 'utf8')
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line))
      : [];
    problems.push(...checkLedger(calls, committedKeys));
    return { conversations: conversations.length, effects: committedKeys.size, effectCalls: calls.length, problems };
  } finally {
    await archive.close();
  }
}

const entriesOf = (turns, type) => turns.flatMap(({ trace }) => trace.filter((entry) => entry.type === type));

function* checkAnswers({ acknowledged }, turns) {
  if (turns.some(({ seq }, index) => seq !== index + 1)) yield 'the turns have a gap';
  const requestIds = new Set(acknowledged.map(({ requestId }) => requestId));
  if (turns.filter(({ kind }) => kind === 'message').length > requestIds.size) yield 'a message was applied twice';
  for (const { requestId, seq, replies } of acknowledged) {
    const own = turns.find((turn) => turn.requestId === requestId)?.seq;
    const stored = turns.filter((turn) => turn.seq <= seq && (turn.seq === own || turn.cause === own));
    if (!own) yield `${requestId} was acknowledged and lost`;
    else if (
      stored.at(-1)?.seq !== seq ||
      !isDeepStrictEqual(
        replies,
        stored.flatMap((turn) => turn.replies),
      )
    )
      yield `${requestId} has changed`;
  }
  const firsts = acknowledged.filter(({ duplicate }) => !duplicate).map(({ requestId }) => requestId);
  if (new Set(firsts).size < firsts.length) yield 'a request was answered as new twice';
}

function* checkEffects({ flow }, turns) {
  const effects = entriesOf(turns, 'effect');
  const outcomes = turns.filter(({ kind }) => kind === 'outcome').map(({ event }) => event.effectId);
  if (!isDeepStrictEqual(outcomes.sort(), effects.map(({ id }) => id).sort()))
    yield 'effects and outcomes do not pair up';
  const refunds = effects.filter(({ name }) => name === 'requestRefund').length;
  if (flow === 'support' && refunds !== 1) yield `${refunds} refunds were opened`;
}

function attemptsOf(db, conversationId) {
  return db
    .selectFrom('turnstate_attempts as a')
    .innerJoin('turnstate_rounds as r', 'r.id', 'a.round_id')
    .select(['a.request_id', 'a.feedback', 'a.correct', 'a.question_id'])
    .where('r.conversation_id', '=', conversationId)
    .execute();
}

function* checkAttempts(attempts, turns) {
  const graded = turns.filter((turn) => entriesOf([turn], 'task').some(({ name }) => name === 'gradeAnswer'));
  if (attempts.length !== graded.length) yield `${attempts.length} attempts for ${graded.length} graded answers`;
  for (const { request_id, feedback } of attempts) {
    const said = graded.find(({ requestId }) => requestId === request_id)?.replies[0].text;
    if (!said?.includes(feedback)) yield `the attempt of ${request_id} is not what the learner was told`;
  }
  const passed = new Set(attempts.filter(({ correct }) => correct).map((attempt) => attempt.question_id)).size;
  if (passed !== turns.at(-1).view.passed) yield 'the snapshot and the attempts disagree';
}

function* checkLedger(calls, committedKeys) {
  const keyOf = new Map();
  for (const { subject, key } of calls) {
    if ((keyOf.get(subject) ?? key) !== key) yield `${subject} ran under two keys`;
    if (!committedKeys.has(key)) yield `${subject} ran for a turn that was not stored`;
    keyOf.set(subject, key);
  }
  if (keyOf.size < committedKeys.size) yield 'a committed effect never ran';
}

import { isRefusal, isStorageFault } from '../../db/connection/faults.js';
import { commitTurn, type TurnCommit } from '../../db/engine/commit-turn.js';
import type { ConversationKey, EngineDb } from '../../db/engine/tables.js';
import { messageOf, TurnstateError } from '../runtime/errors.js';
import type { Flow } from '../runtime/flow.js';
import { languageOf } from '../runtime/message.js';
import { runLive } from '../runtime/run-live.js';
import { describeState, nextTimer, type Snapshot } from '../runtime/snapshot.js';
import { recordsOf, type Step, type TurnStart } from '../runtime/step.js';
import type { TurnEvent } from '../runtime/trace.js';
import type { EffectRequest } from './effect-request.js';
import { forFlows } from './open-store.js';
import { newSeed } from './seed.js';
import type { Setting } from './setting.js';
import { type StoredTurn, toStoredTurn } from './stored-turn.js';
import { encodeTurn } from './turn-codec.js';

/** A conversation as it was loaded. `key` and `snapshot` are undefined before its first turn. */
export interface Position {
  key: ConversationKey | undefined;
  conversationId: string;
  userId: string;
  flow: Flow;
  seq: number;
  snapshot: Snapshot | undefined;
}

export interface RequestStamp {
  id: string;
  fingerprint: string;
}

export interface NewEffect {
  id: string;
  name: string;
  request: EffectRequest;
}

export interface Committed extends Position {
  key: ConversationKey;
  turn: StoredTurn;
  /** The turn's effects, if they were committed under this process's lease and it has to start them. */
  claimed: NewEffect[];
}

export interface TurnHooks {
  isRunningHere(key: ConversationKey, effectId: string): boolean;
  committed(commit: Committed): void;
}

/** Runs one event from a loaded position, checks the rules and commits. Resolves to undefined if another turn won. */
export async function takeTurn(
  setting: Setting,
  hooks: TurnHooks,
  position: Position,
  event: TurnEvent,
  request?: RequestStamp,
): Promise<Committed | undefined> {
  const { store, archive, clock, limits, onError } = setting;
  const { conversationId, userId, flow, snapshot } = position;
  const watch = setting.inspection?.watch(flow, conversationId, position.seq + 1);
  const start: TurnStart = {
    conversationId,
    userId,
    snapshot,
    event,
    seq: position.seq + 1,
    now: clock.now(),
    seed: newSeed(),
    inspect: watch?.inspect,
  };
  const step = await runLive(flow, start, {
    clock,
    db: archive.db,
    taskTimeout: limits.taskTimeout,
    history: () => archive.history(conversationId),
    onTaskError: (error, name) => onError(error, { during: 'task', flow: flow.id, conversationId, name }),
  });
  if (step.brokenRules.length) throw ruleViolated(flow, step);

  const turn = toStoredTurn(start, step, request?.id ?? null);
  const effects = newEffects(step);
  // Effects start in commit order, so these may start at once only if no earlier one could still be waiting elsewhere.
  const claim = step.snapshot.effects.every(
    ({ id }) =>
      effects.some((effect) => effect.id === id) ||
      (position.key !== undefined && hooks.isRunningHere(position.key, id)),
  );
  const snapshotJson = JSON.stringify(turn.snapshot);
  const commit: TurnCommit = {
    key: position.key,
    conversation: {
      id: conversationId,
      flow: flow.id,
      user_id: userId,
      seq: turn.seq,
      flow_version: flow.version,
      state: describeState(turn.state),
      updated_at: turn.at,
      wake_at: nextTimer(turn.snapshot.timers)?.dueAt ?? null,
      snapshot: snapshotJson,
    },
    turn: encodeTurn(turn, snapshotJson, request?.fingerprint ?? null),
    effects: effects.map(({ id, name, request }, place) => ({
      id,
      seq: turn.seq,
      place,
      flow: flow.id,
      name,
      request: JSON.stringify(request),
      status: claim ? 'running' : 'waiting',
      run_at: clock.now() + (claim ? limits.lease : 0),
      claims: claim ? 1 : 0,
      created_at: turn.at,
    })),
    settled:
      event.type === 'outcome'
        ? { id: event.effectId, error: event.outcome.ok ? null : event.outcome.error.message }
        : undefined,
    writeRecords: recordWriter(position, turn),
  };
  const key = await commitTurn(store, commit).catch((cause) => {
    // A deferred constraint, or an error that `write` has swallowed, shows only after `write` has returned.
    throw commit.writeRecords && isRefusal(cause) ? writeFailed(flow, cause) : cause;
  });
  if (key === undefined) return undefined;

  const committed = {
    key,
    conversationId,
    userId,
    flow,
    seq: turn.seq,
    snapshot: turn.snapshot,
    turn,
    claimed: claim ? effects : [],
  };
  watch?.publish();
  hooks.committed(committed);
  return committed;
}

function newEffects({ trace, snapshot }: Step): NewEffect[] {
  return trace
    .filter((entry) => entry.type === 'effect')
    .map(({ id, name, machines = [], input, key }) => ({
      id,
      name,
      request: { machines, input, key, ...languageOf(snapshot) },
    }));
}

function recordWriter({ flow, conversationId, userId }: Position, turn: StoredTurn): TurnCommit['writeRecords'] {
  const records = recordsOf(turn.trace);
  if (!records.length || !flow.write) return undefined;
  const { seq, at: now, seed, requestId, snapshot } = turn;
  return async (db: EngineDb) => {
    try {
      await flow.write?.(records, {
        db: forFlows(db),
        conversationId,
        userId,
        ...languageOf(snapshot),
        seq,
        now,
        seed,
        requestId,
      });
    } catch (cause) {
      throw isStorageFault(cause) ? cause : writeFailed(flow, cause);
    }
  };
}

function writeFailed(flow: Flow, cause: unknown): TurnstateError {
  const message = `The flow "${flow.id}" could not write its records, and nothing was stored: ${messageOf(cause)}`;
  return new TurnstateError('flow_failed', message, { cause });
}

export function ruleViolated(flow: Flow, { brokenRules: rules, state }: Step): TurnstateError {
  return new TurnstateError(
    'rule_violated',
    `The flow "${flow.id}" would have broken ${rules.map((rule) => `"${rule}"`).join(' and ')} on its way to ` +
      `"${describeState(state)}", so nothing was stored. \`turnstate verify\` shows the shortest way to break a rule.`,
    { rules },
  );
}

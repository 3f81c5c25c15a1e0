import { type Intent, intents } from '../../../../../machines/support/decision.js';

/** What a classifier said about one labelled message. A failed classification has no `answer`. */
export interface Trial {
  expected: Intent;
  answer?: { intent: Intent; confidence: number };
}

/** A share is null where there was nothing to count. */
type Share = number | null;

export interface Score {
  messages: number;
  failed: number;
  accuracy: Share;
  /** The mean F1 of the intents that occur among the labels. */
  macroF1: Share;
  intents: Record<Intent, { messages: number; precision: Share; recall: Share; f1: Share }>;
  /** Counts, by label and then by answer. */
  confusion: Record<Intent, Record<Intent, number>>;
  thresholds: ThresholdScore[];
}

export interface ThresholdScore {
  threshold: number;
  /** The share of messages answered at this confidence or above. */
  coverage: Share;
  /** The share of those answers that were right. */
  rightWhenSure: Share;
  /** How many of those answers took something else for a refund. */
  falseRefunds: number;
  /** `falseRefunds` as a share of the messages that are not refunds. */
  falseRefundRate: Share;
}

const thresholds = [0.5, 0.6, 0.7, 0.8, 0.9, 0.95];

export function score(trials: Trial[]): Score {
  const byIntent = perIntent((intent) => scoreIntent(trials, intent));
  const f1s = Object.values(byIntent).flatMap(({ f1 }) => f1 ?? []);
  const f1Total = f1s.reduce((sum, f1) => sum + f1, 0);
  return {
    messages: trials.length,
    failed: trials.filter(({ answer }) => !answer).length,
    accuracy: share(trials.filter(isRight).length, trials.length),
    macroF1: share(f1Total, f1s.length),
    intents: byIntent,
    confusion: perIntent((label) =>
      perIntent(
        (intent) => trials.filter(({ expected, answer }) => expected === label && answer?.intent === intent).length,
      ),
    ),
    thresholds: thresholds.map((threshold) => scoreThreshold(trials, threshold)),
  };
}

function scoreIntent(trials: Trial[], intent: Intent): Score['intents'][Intent] {
  const labelled = trials.filter(({ expected }) => expected === intent);
  const answered = trials.filter(({ answer }) => answer?.intent === intent).length;
  const right = labelled.filter(isRight).length;
  return {
    messages: labelled.length,
    precision: share(right, answered),
    recall: share(right, labelled.length),
    f1: labelled.length > 0 ? share(2 * right, labelled.length + answered) : null,
  };
}

function scoreThreshold(trials: Trial[], threshold: number): ThresholdScore {
  const sure = trials.filter(({ answer }) => answer && answer.confidence >= threshold);
  const falseRefunds = sure.filter((trial) => trial.answer?.intent === 'refund' && !isRight(trial)).length;
  return {
    threshold,
    coverage: share(sure.length, trials.length),
    rightWhenSure: share(sure.filter(isRight).length, sure.length),
    falseRefunds,
    falseRefundRate: share(falseRefunds, trials.filter(({ expected }) => expected !== 'refund').length),
  };
}

function isRight({ expected, answer }: Trial): boolean {
  return answer?.intent === expected;
}

function share(part: number, whole: number): Share {
  return whole === 0 ? null : part / whole;
}

function perIntent<T>(value: (intent: Intent) => T): Record<Intent, T> {
  return Object.fromEntries(intents.map((intent) => [intent, value(intent)])) as Record<Intent, T>;
}

import { type Intent, intents } from '../../../../machines/support/decision.js';
import { extractFeatures } from './features.js';
import { intentOfLabel, type Label, labels } from './labels.js';
import { type Model, predict } from './model.js';
import type { Tokenize } from './tokenizer.js';

/** What the model makes of one piece of text. */
export interface Classification {
  text: string;
  intent: Intent;
  /** The probability of `intent`, summed over its labels. */
  confidence: number;
  /** The likeliest of the intent's labels. */
  label: Label;
}

export type Read = (text: string) => Classification;

export function createReader(model: Model, tokenize: Tokenize): Read {
  return (text) => {
    const probabilities = predict(model, extractFeatures(tokenize(text)));
    const ranked = labels
      .map((label, index) => ({ label, intent: intentOfLabel[label], probability: probabilities[index] ?? 0 }))
      .sort((a, b) => b.probability - a.probability);

    const readings = intents.map((intent): Classification => {
      const own = ranked.filter((entry) => entry.intent === intent);
      const confidence = own.reduce((sum, { probability }) => sum + probability, 0);
      return { text, intent, confidence, label: own[0]?.label ?? 'other' };
    });
    return readings.reduce((best, reading) => (reading.confidence > best.confidence ? reading : best));
  };
}

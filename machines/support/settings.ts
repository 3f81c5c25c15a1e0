import { type DialogueSettings, wordingWith } from '../dialogue/settings.js';
import { fill } from '../placeholders.js';
import { locales } from '../protocol.js';
import { type OrderIdFormat, type OrderIdOption, orderIdFormat } from './order-id.js';
import type { Search } from './reading/refund-scope.js';
import { type TextOverrides, type Texts, textsWith } from './texts.js';
import { type OwnMention, ownMentions } from './typed-order-ids.js';

export interface MachineOptions {
  /** The least confidence at which a request is served, from 0 to 1. Default: 0.7. */
  confidenceThreshold?: number | undefined;
  /** How many questions one request may take before a person gets it. Default: 2. */
  maxClarifications?: number | undefined;
  /** What the shop's order IDs look like. Default: `'ORD-1234'`. */
  orderIdFormat?: OrderIdOption | undefined;
  /** Whether the refund of a whole order, which the customer typed or picked, needs their yes. Default: true. */
  confirmRefunds?: boolean | undefined;
  /** Milliseconds until an unanswered question or hand-off expires; `Infinity` for never. Default: 24 hours. */
  expireAfter?: number | undefined;
  /** Replaces any of the assistant's texts, in any language: `{ en: { cancelled: 'No problem.' } }`. */
  texts?: TextOverrides | undefined;
}

/** What the flow knows of the shop and the model, and the readers that live outside `machines/`. */
export interface Abilities {
  /** Whether a model chooses among the products found. */
  modelAdvises: boolean;
  canList: boolean;
  canCancel: boolean;
  partialRefunds: boolean;
  /** The shop's FAQ and forms, of which there may be none. */
  dialogue: DialogueSettings;
  search: Search;
  /** The index that a message such as "the second one" picks in a list of this length. */
  readPosition(message: string, length: number): number | null;
}

/** All that the machine and its rules depend on besides their context. */
export interface Settings extends Abilities {
  confidenceThreshold: number;
  maxClarifications: number;
  /** How many messages in a row may get nowhere. The next that does goes to a person. */
  mostMisses: number;
  confirmRefunds: boolean;
  expireAfter: number;
  format: OrderIdFormat;
  textsIn(language: string): Texts;
  /** The example ID as our questions show it, to know it again when a customer quotes one. */
  examples: OwnMention[];
}

const day = 24 * 60 * 60 * 1000;

export function supportSettings(options: MachineOptions = {}, abilities: Partial<Abilities> = {}): Settings {
  const { confidenceThreshold = 0.7, maxClarifications = 2, confirmRefunds = true, expireAfter = day } = options;
  const format = orderIdFormat(options.orderIdFormat ?? 'ORD-1234');
  const textsIn = textsWith(options.texts);
  const examples = [...new Set([...locales, ...Object.keys(options.texts ?? {})])]
    .flatMap((language) => Object.values(textsIn(language)))
    .flatMap((text) => ownMentions(fill(text, { example: format.example }), format));
  const none = (): undefined => undefined;
  const noKnowledge = { forms: [], faqIds: [], faqAnswer: none, titleOf: none, timeZone: 'UTC', word: wordingWith() };
  return {
    modelAdvises: false,
    canList: false,
    canCancel: false,
    partialRefunds: false,
    dialogue: { ...noKnowledge, languages: locales, confidenceThreshold, expireAfter },
    search: () => [],
    readPosition: () => null,
    ...abilities,
    confidenceThreshold,
    maxClarifications,
    mostMisses: Math.max(2, maxClarifications),
    confirmRefunds,
    expireAfter,
    format,
    textsIn,
    examples,
  };
}

import { fill } from '../placeholders.js';
import { locales } from '../protocol.js';
import { type OrderIdFormat, type OrderIdOption, orderIdFormat } from './order-id.js';
import { type TextOverrides, type TextsByLocale, textsWith } from './texts.js';
import { type OwnMention, ownMentions } from './typed-order-ids.js';

export interface MachineOptions {
  /** The least confidence at which a request is served, from 0 to 1. Default: 0.7. */
  confidenceThreshold?: number | undefined;
  /** How many questions one request may take before a person gets it. Default: 2. */
  maxClarifications?: number | undefined;
  /** What the shop's order IDs look like. Default: `'ORD-1234'`. */
  orderIdFormat?: OrderIdOption | undefined;
  /** Whether a refund needs the customer's yes. Default: true. */
  confirmRefunds?: boolean | undefined;
  /** Milliseconds until an unanswered question or hand-off expires; `Infinity` for never. Default: 24 hours. */
  expireAfter?: number | undefined;
  /** Replaces any of the assistant's texts: `{ en: { cancelled: 'No problem.' } }`. */
  texts?: TextOverrides | undefined;
}

/** All that the machine and its rules depend on besides their context. */
export interface Settings {
  confidenceThreshold: number;
  maxClarifications: number;
  confirmRefunds: boolean;
  expireAfter: number;
  /** Whether a model chooses among the products found. */
  modelAdvises: boolean;
  format: OrderIdFormat;
  texts: TextsByLocale;
  /** The example ID as our questions show it, to know it again when a customer quotes one. */
  examples: OwnMention[];
}

const day = 24 * 60 * 60 * 1000;

export function supportSettings(options: MachineOptions & { modelAdvises?: boolean } = {}): Settings {
  const { confidenceThreshold = 0.7, maxClarifications = 2, confirmRefunds = true, expireAfter = day } = options;
  const format = orderIdFormat(options.orderIdFormat ?? 'ORD-1234');
  const texts = textsWith(options.texts);
  const examples = locales
    .flatMap((locale) => Object.values(texts[locale]))
    .flatMap((text) => ownMentions(fill(text, { example: format.example }), format));
  const modelAdvises = options.modelAdvises ?? false;
  return { confidenceThreshold, maxClarifications, confirmRefunds, expireAfter, modelAdvises, format, texts, examples };
}

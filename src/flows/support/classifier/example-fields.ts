import { type Intent, intents } from '../../../../machines/support/decision.js';

const namesOfField = {
  text: ['text', 'message', 'utterance', 'sentence', 'example', '訊息', '消息', '文字', '文本', '內容', '内容', '句子'],
  intent: ['intent', 'label', '意圖', '意图', '標籤', '标签'],
  locale: ['locale', 'language', 'lang', '語言', '语言'],
  source: ['source', '來源', '来源'],
};

export const acceptedFormats = 'Examples are read from CSV, JSON Lines or a JSON array.';

export type Field = keyof typeof namesOfField;

/** One entry of an examples file, before it is checked. */
export interface Row {
  /** Where it stands, such as `line 12`. */
  place: string;
  fields: Partial<Record<Field, unknown>>;
}

/** The field that a column's header or a JSON key stands for. */
export function fieldNamed(name: string): Field | undefined {
  const plain = plainName(name);
  return (Object.keys(namesOfField) as Field[]).find((field) => namesOfField[field].includes(plain));
}

/** Reads a label leniently: `Order Status` and `order-status` are `order_status`. */
export function readIntent(label: unknown): Intent | undefined {
  const plain = typeof label === 'string' ? plainName(label) : undefined;
  return intents.find((intent) => intent.replace('_', '') === plain);
}

function plainName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}_-]/gu, '');
}

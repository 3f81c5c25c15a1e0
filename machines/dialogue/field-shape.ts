/** A date is `2019-03-02` and a time `19:00`. */
export type Value = string | number | boolean;
export type Values = Record<string, Value>;

/** What a reader needs to know to find a field's value in a message. */
export type FieldShape = {
  name: string;
  /** What customers may call the field, in any language: `['check-out', '退房']`. */
  labels: readonly string[];
} & (
  | { kind: 'date'; range: 'future' | 'past' | 'any' }
  | { kind: 'time'; earliest?: string | undefined; latest?: string | undefined }
  | { kind: 'number'; units: readonly string[]; min?: number; max?: number }
  | { kind: 'choice'; options: readonly { value: string; names: readonly string[] }[] }
  | { kind: 'yesNo' }
  | { kind: 'pattern'; pattern: RegExp }
  | { kind: 'text' }
);

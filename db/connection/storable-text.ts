/**
 * PostgreSQL refuses NUL in text, and both drivers replace a lone surrogate. Such a unit is stored as U+FFFF and four
 * hex digits, so that any string comes back as it went in. U+FFFF is a noncharacter, so ordinary text is untouched.
 */
const unstorable = /[\0\uffff\p{Surrogate}]/gu;

export function toStorable(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (value.isWellFormed() && !value.includes('\0') && !value.includes('\uffff')) return value;
  return value.replace(unstorable, (unit) => `\uffff${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Undoes `toStorable` in every column of a row. */
export function restoreText(row: Record<string, unknown>): void {
  for (const column in row) {
    const value = row[column];
    if (typeof value === 'string' && value.includes('\uffff')) {
      row[column] = value.replace(/\uffff([0-9a-f]{4})/g, (_, hex: string) =>
        String.fromCharCode(Number.parseInt(hex, 16)),
      );
    }
  }
}

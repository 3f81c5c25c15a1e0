const placeholder = /\{(\w+)\}/g;

/** Fills in names in braces, such as `{orderId}`. One pass, so that braces in a value stay as they are. */
export function fill(text: string, values: Record<string, string | number>): string {
  return text.replace(placeholder, (written, name: string) => String(values[name] ?? written));
}

export function placeholdersOf(text: string): string[] {
  return text.match(placeholder) ?? [];
}

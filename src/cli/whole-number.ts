/** Reads a flag's value. Undefined if the flag was not given. */
export function wholeNumber(flag: string, text: string | undefined, least = 1): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new Error(`${flag} must be a whole number from ${least}, not "${text}".`);
}

export const FACT = /\{\{\s*([A-Za-z]\w*)\s*\}\}/g;

/** Puts a draw's facts in place of `{{name}}`. A name that is no fact stays as it was written. */
export function fillFacts(text: string, facts: Record<string, string>): string {
  return text.replace(FACT, (written, name: string) => (Object.hasOwn(facts, name) ? facts[name]! : written));
}

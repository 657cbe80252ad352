export const REFUSAL_CODES = [
  'bad-input',
  'sign-in',
  'forbidden',
  'not-found',
  'conflict',
  'closed',
  'limit',
  'busy',
  'unavailable',
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** An expected "no". It is returned, never thrown, and its message is written for the person who asked. */
export interface Refusal {
  ok: false;
  code: RefusalCode;
  message: string;
}

export type Answer<T = unknown> = ({ ok: true } & T) | Refusal;

export function refuse(code: RefusalCode, message: string): Refusal {
  return { ok: false, code, message };
}

export function ok(): { ok: true };
export function ok<T extends object>(value: T): { ok: true } & T;
export function ok(value?: object): { ok: true } {
  return { ok: true, ...value };
}

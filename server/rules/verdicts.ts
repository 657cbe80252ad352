export const LANGUAGES = ['python', 'javascript'] as const;
export type Language = (typeof LANGUAGES)[number];

export const EXTENSIONS: Record<Language, string> = { python: '.py', javascript: '.js' };

/** What a player's own code can get wrong. */
const FAILURES = ['invalid-output', 'error', 'time-limit', 'memory-limit'] as const;
export type Failure = (typeof FAILURES)[number];

export const VERDICTS = ['queued', 'scored', ...FAILURES, 'system-error'] as const;
export type Verdict = (typeof VERDICTS)[number];

import { refuse } from '@/server/rules/refusal';

/** Silence, as a refusal. It is one object, so it can be told from a refusal that the server sent. */
export const NO_ANSWER = refuse('unavailable', "The arena didn't answer. Check your connection and try again.");

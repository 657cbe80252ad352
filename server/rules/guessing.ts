const FREE_GUESSES = 5;
const LONGEST_WAIT_MS = 60_000;
export const FORGET_GUESSES_MS = 3_600_000;

/** How long after the last of `wrong` passwords in a row the next one may be tried. */
export function waitAfterMs(wrong: number): number {
  return wrong < FREE_GUESSES ? 0 : Math.min(1_000 * 2 ** (wrong - FREE_GUESSES), LONGEST_WAIT_MS);
}

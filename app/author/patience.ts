/** Making or checking a lab runs its solutions, which for a large table takes far longer than other commands. */
export const PATIENCE_MS = 200_000;

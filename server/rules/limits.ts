export const LIMITS = {
  codeBytes: 64 * 1024,
  outputBytes: 64 * 1024,
  cpuMs: 5_000,
  memoryMb: 256,
  submissionsPerRun: 30,
  /** Without a final set the live score is the result, so fewer readings of it are allowed. */
  submissionsWithoutFinalSet: 5,
  /** One running and one waiting, so that a runaway loop can't block the last word. */
  pendingPerRun: 2,
  runsPerLabPerDay: 20,
  executionsPerMinute: 60,
  uploadBytes: 50 * 1024 * 1024,
  uploadRows: 200_000,
  uploadColumns: 1_000,
  uploadCells: 25_000_000,
  /** A roster, or an LMS's gradebook. */
  rosterBytes: 5 * 1024 * 1024,
  rosterPeople: 5_000,
  claimsPerHour: 10,
  /** What a zip or a spreadsheet may unpack to. */
  unpackedBytes: 250 * 1024 * 1024,
} as const;

export const CHECKPOINT_LIMITS = {
  fileBytes: 100 * 1024,
  perClass: 50,
  typedCharacters: 60,
  ruleCharacters: 2_000,
  attemptsPerDay: 20,
} as const;

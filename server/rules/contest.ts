import { resultOf, type Result, type RowSet, type Scale, type Sheet } from './results';
import { standingOf, type TieBreak } from './standings';
import { tableOf, type Entry, type Table } from './table';

/** All that a tournament's standings depend on. */
export interface Contest {
  labs: (Scale & { labId: string })[];
  contestants: Contestant[];
}

export interface Contestant {
  id: string;
  name: string;
  /** Both by lab id. */
  sheets: Map<string, Sheet>;
  overrides: Map<string, number>;
}

export type LabResult = Omit<Result, 'score' | 'submissionId'> & { score: number | null; submissionId: string | null };

export function tieBreakOf({ labs }: Contest): TieBreak {
  return labs.length === 1 ? (labs[0]?.marks.metric ?? null) : null;
}

export function labResult(rows: RowSet, lab: Contest['labs'][number], contestant: Contestant): LabResult | null {
  const sheet = contestant.sheets.get(lab.labId);
  const result = sheet ? resultOf(rows, lab, sheet) : null;
  const points = rows === 'final' ? contestant.overrides.get(lab.labId) : undefined;
  return points === undefined ? result : { score: null, submissionId: null, gold: false, time: 1, ...result, points };
}

/** Undefined for a contestant with nothing scored, who isn't on the board. */
export function entryOf(rows: RowSet, contest: Contest, contestant: Contestant): Entry | undefined {
  const results = contest.labs.flatMap((lab) => labResult(rows, lab, contestant) ?? []);
  if (results.length === 0) return undefined;
  return {
    ...standingOf(contestant.id, tieBreakOf(contest), results),
    name: contestant.name,
    provisional: rows === 'live',
  };
}

export function standings(rows: RowSet, contest: Contest): Table {
  return tableOf(
    tieBreakOf(contest),
    contest.contestants.flatMap((contestant) => entryOf(rows, contest, contestant) ?? []),
  );
}

/** The contest as the public saw it at a moment. Picks are private, since changing one would move a frozen board. */
export function asSeenAt(contest: Contest, moment: number): Contest {
  const masked = ({ attempts }: Sheet): Sheet => ({
    pickedId: null,
    attempts: attempts.filter(({ receivedAt }) => receivedAt <= moment),
  });
  return {
    labs: contest.labs,
    contestants: contest.contestants.map((contestant) => ({
      ...contestant,
      sheets: new Map([...contestant.sheets].map(([labId, sheet]) => [labId, masked(sheet)])),
    })),
  };
}

/** Submissions behind the freeze. The count stops at the standard end, or it would show who has extra time. */
export function pendingOf({ labs }: Contest, { sheets }: Contestant, frozenAt: number, endsAt: number): number {
  const attempts = labs.flatMap(({ labId }) => sheets.get(labId)?.attempts ?? []);
  return attempts.filter(({ receivedAt }) => receivedAt > frozenAt && receivedAt <= endsAt).length;
}

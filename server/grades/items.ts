import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import { tournaments } from '../../db/schema';
import type { Member } from '../accounts/membership';
import type { Arena } from '../arena';
import { classCompletion } from '../checkpoints/completion';
import type { gradeCell, gradeItem, gradePart } from '../protocol/gradebook';
import { hasOpened } from '../rules/phases';
import { resultsOf } from '../tournaments/results';
import { isSettled } from '../tournaments/roll';
import type { liveState, State } from '../tournaments/state';
import { countingLabs, memo, sheetsOf } from '../tournaments/tables';

/** A column of the gradebook. */
export type Item = z.infer<typeof gradeItem>;

/** One lab of a tournament, or an attempt at a checkpoint. */
export type Part = z.infer<typeof gradePart>;

export type Grade = z.infer<typeof gradeCell>;

export interface MarkedItem {
  item: Item;
  gradeOf(userId: string): Grade;
}

export function noGrade(status: Grade['status']): Grade {
  return { status, points: null, parts: [] };
}

export function hasGrades({ state }: Item): boolean {
  return state === 'final' || state === 'unpublished';
}

function tournamentGrades(state: State): Map<string, Grade> {
  const labs = countingLabs(state);
  const grades = resultsOf(state).results.map(({ userId, entrantId, status, ...result }): [string, Grade] => {
    if (status === 'absent') return [userId, noGrade('absent')];
    if (status === 'make-up pending') return [userId, noGrade('pending')];
    const parts = labs.map(({ labId, spec }, index) => {
      const { points, submissionId, override } = result.labs[index]!;
      // A zero has no counting submission, but the last one shows what went wrong.
      const shown = submissionId ?? sheetsOf(state, entrantId).get(labId)?.attempts.at(-1)?.id;
      const path = shown ? `/submissions/${shown}` : null;
      return { title: spec.title, points: points ?? 0, path, overridden: override !== null };
    });
    return [userId, { status: status === 'disqualified' ? status : 'graded', points: result.points ?? 0, parts }];
  });
  return new Map(grades);
}

function markTournament(state: State, { role }: Member, now: number): MarkedItem {
  const { id, title, publishedAt } = state.tournament;
  const unpublished = role === 'instructor' ? 'unpublished' : 'withheld';
  const total = countingLabs(state).reduce((sum, { spec }) => sum + spec.points, 0);
  const settled = isSettled(state, state.sheets.values(), now);
  // A student who could tell when it settles would know that a classmate has extra time.
  const sealed = role === 'student' && publishedAt === null;
  const item: Item = {
    ...{ id, kind: 'tournament', title, maximum: Math.round(total * 1e6) / 1e6 },
    state: !settled && !sealed ? 'unsettled' : publishedAt === null ? unpublished : 'final',
  };
  if (!hasGrades(item)) return { item, gradeOf: () => noGrade('pending') };
  const grades = memo(state, 'grades', () => tournamentGrades(state));
  return { item, gradeOf: (userId) => grades.get(userId) ?? noGrade('absent') };
}

/** Marked as the percentage of checks done. One that the class wasn't given appears once somebody has started it. */
async function markCheckpoints({ db }: Arena, { classId, userId, role }: Member): Promise<MarkedItem[]> {
  const { checkpoints, students } = await classCompletion(db, classId, role === 'student' ? userId : undefined);
  const byStudent = new Map(students.map((student) => [student.userId, student.completions]));
  return checkpoints.flatMap(({ id, title, bundled, withdrawn }, index): MarkedItem[] => {
    if ((bundled || withdrawn) && !students.some(({ completions }) => completions[index])) return [];
    function gradeOf(studentId: string): Grade {
      const done = byStudent.get(studentId)?.[index];
      if (!done) return noGrade('absent');
      const points = done.completedAt ? 100 : Math.floor((1_000 * done.checksDone) / (done.checksNeeded || 1)) / 10;
      return { status: 'graded', points, parts: [{ title, points, path: done.path, overridden: false }] };
    }
    return [{ item: { id, kind: 'checkpoint', title, maximum: 100, state: 'final' }, gradeOf }];
  });
}

/** The class's tournaments that have opened, oldest first, then its checkpoints, as `reader` may see them. */
export async function markItems(arena: Arena, reader: Member, load: typeof liveState): Promise<MarkedItem[]> {
  const held = await arena.db
    .select({ id: tournaments.id, opensAt: tournaments.opensAt })
    .from(tournaments)
    .where(eq(tournaments.classId, reader.classId))
    .orderBy(tournaments.opensAt);
  const marked: MarkedItem[] = [];
  // One at a time, so that a term's worth doesn't take every connection from a class that is playing.
  for (const { id } of held.filter((tournament) => hasOpened(tournament, arena.now()))) {
    const state = await load(arena, id);
    if (state && countingLabs(state).length > 0) marked.push(markTournament(state, reader, arena.now()));
  }
  return [...marked, ...(await markCheckpoints(arena, reader))];
}

import { and, eq, isNull, sql } from 'drizzle-orm';
import { only, type Queries } from '../../db/client';
import { draws, judgings, labs, labVersions, runs, submissions, tournamentLabs } from '../../db/schema';
import type { Arena } from '../arena';
import { BACKGROUND } from '../cluster/capacity';
import { delegate } from '../cluster/errands';
import type { SignedIn } from '../command';
import { isCurrentVersion } from '../labs/store';
import { drawErrand, drawnLab, type DrawnLab } from '../labs/store-draws';
import { labResult, type LabResult } from '../rules/contest';
import { ok, refuse, type Answer } from '../rules/refusal';
import { pendingCount } from '../rules/results';
import { enqueueJudgings } from '../runs/jobs';
import { withAttempts } from '../runs/sheets';
import { act } from './act';
import { hostedLab, isEntry } from './corrections';
import type { TournamentLab } from './roll';
import type { State } from './state';
import { trueContest } from './tables';

type Input = { tournament: string; lab: string };

const NOT_PREPARED = refuse('conflict', 'No rejudge of this lab is prepared.');

/**
 * Queues the lab's submissions that have no judging on this draw. Those that have one keep it, so undoing is instant.
 * Returns how many are waiting.
 */
async function judgeOn(
  tx: Queries,
  { tournamentId, labId }: TournamentLab,
  drawId: string,
  priority: number,
): Promise<number> {
  // A fault of ours must not take away a score. A job that is still leaving the queue would stop a new one being added.
  await tx.execute(sql`
    delete from judgings failed using submissions join runs on runs.id = run_id
     where submissions.id = failed.submission_id and tournament_id = ${tournamentId} and lab_id = ${labId}
       and failed.draw_id = ${drawId} and failed.verdict = 'system-error'
       and exists (select from judgings where submission_id = failed.submission_id and verdict = 'scored')
       and not exists (select from graphile_worker.jobs where key like failed.submission_id || ':%')`);
  const unjudged = await tx
    .select({ submissionId: submissions.id, language: submissions.language })
    .from(submissions)
    .innerJoin(runs, eq(runs.id, submissions.runId))
    .leftJoin(judgings, and(eq(judgings.submissionId, submissions.id), eq(judgings.drawId, drawId)))
    .where(and(eq(runs.tournamentId, tournamentId), eq(runs.labId, labId), isNull(judgings.verdict)));
  await enqueueJudgings(tx, drawId, unjudged, priority);
  return unjudged.length;
}

export async function prepareRejudge(arena: Arena, caller: SignedIn, input: Input): Promise<Answer> {
  const found = await hostedLab(arena, caller, input);
  if (!found.ok) return found;
  const { entry } = found;
  const { versionId, version } = only(
    await arena.db
      .select({ versionId: labVersions.id, version: labs.version })
      .from(labs)
      .innerJoin(labVersions, isCurrentVersion)
      .where(eq(labs.id, entry.labId)),
  );
  if (versionId === entry.lab.versionId)
    return refuse('conflict', "The tournament already has this lab's latest version. Correct the lab first.");
  const { seed } = only(await arena.db.select({ seed: draws.seed }).from(draws).where(eq(draws.id, entry.drawId)));
  const drawn = await delegate(arena, drawErrand, { versionId, seed });
  if (!drawn.ok) return drawn;
  if (drawn.seed !== seed)
    return refuse(
      'conflict',
      `Version ${version} doesn't pass its check on this tournament's rows, so it can't replace the old one.`,
    );
  return act(arena, caller, input.tournament, 'instructor', async ({ tx }) => {
    await tx.update(tournamentLabs).set({ nextDrawId: drawn.drawId }).where(isEntry(entry));
    await judgeOn(tx, entry, drawn.drawId, BACKGROUND);
    return ok({ did: `prepared a rejudge of "${entry.lab.spec.title}" on version ${version}`, tell: [] });
  });
}

export interface RejudgePreview {
  from: number;
  to: number;
  /** The preview is complete when `pending` is zero. */
  submissions: number;
  pending: number;
  unchanged: number;
  /** Final results, which only instructors may see. */
  changes: { entrantId: string; name: string; before: LabResult | null; after: LabResult | null }[];
}

async function compare(arena: Arena, state: State, old: DrawnLab, next: DrawnLab): Promise<RejudgePreview> {
  const played = [...state.sheets.values()].filter(({ labId }) => labId === old.labId);
  const rejudged = await withAttempts(arena.db, played, next.drawId);
  const outcomes = trueContest(state).contestants.flatMap((contestant) => {
    const sheet = rejudged.find(({ entrantId }) => entrantId === contestant.id);
    if (!sheet) return [];
    const after = labResult('final', next, { ...contestant, sheets: new Map([[next.labId, sheet]]) });
    return [{ entrantId: contestant.id, name: contestant.name, before: labResult('final', old, contestant), after }];
  });
  const changes = outcomes.filter(({ before, after }) => before?.points !== after?.points);
  const attempts = rejudged.flatMap((sheet) => sheet.attempts);
  return {
    from: old.version,
    to: next.version,
    submissions: attempts.length,
    pending: pendingCount(attempts),
    unchanged: outcomes.length - changes.length,
    changes,
  };
}

export async function previewRejudge(
  arena: Arena,
  caller: SignedIn,
  input: Input,
): Promise<Answer<{ preview: RejudgePreview }>> {
  const found = await hostedLab(arena, caller, input);
  if (!found.ok) return found;
  const { state, entry } = found;
  if (!entry.nextDrawId) return NOT_PREPARED;
  // Players may have submitted since it was prepared.
  await judgeOn(arena.db, entry, entry.nextDrawId, BACKGROUND);
  return ok({ preview: await compare(arena, state, entry.lab, await drawnLab(arena, entry.nextDrawId)) });
}

async function switchDraw(
  arena: Arena,
  caller: SignedIn,
  input: Input,
  direction: 'nextDrawId' | 'previousDrawId',
): Promise<Answer> {
  const found = await hostedLab(arena, caller, input);
  if (!found.ok) return found;
  const drawId = found.entry[direction];
  const missing =
    direction === 'nextDrawId' ? NOT_PREPARED : refuse('conflict', 'There is no rejudge of this lab to undo.');
  if (!drawId) return missing;
  const { version, spec } = await drawnLab(arena, drawId);
  const { revealStep, publishedAt } = found.state.tournament;
  // With final scores on show, a half-judged board would pass for the result.
  const waiting =
    revealStep === null && publishedAt === null ? 0 : await judgeOn(arena.db, found.entry, drawId, BACKGROUND);
  if (waiting > 0)
    return refuse('busy', `Judging on version ${version} isn't complete: ${waiting} to go. Try again in a moment.`);
  return act(arena, caller, input.tournament, 'instructor', async ({ tx, now }) => {
    const entry = only(await tx.select().from(tournamentLabs).where(isEntry(found.entry)).for('update'));
    if (entry[direction] !== drawId) return missing;
    const ways =
      direction === 'nextDrawId'
        ? { previousDrawId: entry.drawId, nextDrawId: null }
        : { previousDrawId: null, nextDrawId: entry.drawId };
    await tx
      .update(tournamentLabs)
      .set({ drawId, ...ways })
      .where(isEntry(entry));
    // The new revision sends a submission that is on its way round again, to be judged on this draw.
    await tx
      .update(runs)
      .set({ drawId, checkAt: now, revision: sql`${runs.revision} + 1` })
      .where(and(eq(runs.tournamentId, entry.tournamentId), eq(runs.labId, entry.labId)));
    await judgeOn(tx, entry, drawId, 0);
    return ok({
      did: `${direction === 'nextDrawId' ? 'rejudged' : 'undid the rejudge, putting'} "${spec.title}" on version ${version}`,
      rescored: true,
    });
  });
}

export function applyRejudge(arena: Arena, caller: SignedIn, input: Input): Promise<Answer> {
  return switchDraw(arena, caller, input, 'nextDrawId');
}

export function undoRejudge(arena: Arena, caller: SignedIn, input: Input): Promise<Answer> {
  return switchDraw(arena, caller, input, 'previousDrawId');
}

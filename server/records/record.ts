import { and, eq } from 'drizzle-orm';
import { only } from '../../db/client';
import { judgings } from '../../db/schema';
import { keyedHash } from '../accounts/settings';
import type { Arena } from '../arena';
import type { SignedIn } from '../command';
import { CODE_SEED } from '../labs/evaluate';
import { countRows } from '../labs/rows';
import { drawnLab, drawRows } from '../labs/store-draws';
import type { ExperimentRecord } from '../protocol/records';
import type { Download } from '../protocol/spec';
import { trainCsvPath } from '../rules/addresses';
import { ok, type Answer } from '../rules/refusal';
import { readableSubmission, viewRun } from '../runs/view';

/**
 * Scores and errors come from the run's own view, so a record withholds whatever that does. CPU time is left out, since
 * code could spell held-out rows with it.
 */
export async function getRecord(
  arena: Arena,
  caller: SignedIn,
  { submissionId }: { submissionId: string },
): Promise<Answer<{ record: ExperimentRecord }>> {
  const found = await readableSubmission(arena, caller, submissionId);
  if (!found.ok) return found;
  const { drawId, tournamentId } = found.run;
  const run = await viewRun(arena, found, found.asStaff);
  const [{ slug, version, spec, fingerprint }, draw, [judging]] = await Promise.all([
    drawnLab(arena, drawId),
    drawRows(arena, drawId),
    arena.db
      .select({ versions: judgings.versions })
      .from(judgings)
      .where(and(eq(judgings.submissionId, submissionId), eq(judgings.drawId, drawId))),
  ]);
  const { number, note, language, receivedAt, verdict, score, points, gold, error, line } = only(
    run.submissions.filter(({ id }) => id === submissionId),
  );
  return ok({
    record: {
      submission: { id: submissionId, runId: run.id, number, receivedAt: new Date(receivedAt).toISOString(), note },
      lab: { slug, title: spec.title, version, tournament: tournamentId },
      data: {
        // The plain hash covers held-out labels, and would confirm a guess at a small set of them.
        fingerprint: (await keyedHash(arena, `draw ${fingerprint}`)).slice(0, 32),
        rows: countRows(draw),
        features: spec.features,
        label: spec.label,
        trainCsv: trainCsvPath(slug, tournamentId),
      },
      environment: { language, versions: judging?.versions ?? {}, seed: CODE_SEED, limits: spec.limits[language] },
      metric: spec.metric,
      live: { verdict, score, points, gold, error, line },
      // Practice replays one draw, so a final score for every submission would let players tune to the final rows.
      final: run.countingId === submissionId ? run.final : null,
      code: found.submission.code,
    },
  });
}

export async function downloadRecord(
  arena: Arena,
  caller: SignedIn,
  input: { submissionId: string },
): Promise<Answer<Download>> {
  const found = await getRecord(arena, caller, input);
  if (!found.ok) return found;
  const { lab, submission } = found.record;
  const name = `${lab.slug}-${submission.runId.slice(0, 8)}-${submission.number}.json`;
  return ok({ file: { name, type: 'application/json', content: `${JSON.stringify(found.record, null, 2)}\n` } });
}

import { eq, sql } from 'drizzle-orm';
import type { z } from 'zod';
import { labs, labVersions, runs } from '../../db/schema';
import type { Arena } from '../arena';
import type { Caller } from '../command';
import { isCurrentVersion } from '../labs/store';
import { mayPractise } from '../labs/store-access';
import type { LabSpec } from '../labs/types';
import type { labSummary } from '../protocol/labs';
import { ok, type Answer } from '../rules/refusal';
import { bestResult } from '../rules/standings';

export type LabSummary = z.infer<typeof labSummary>;

/** In the order of the learning path. */
export async function listLabs(arena: Arena, { account }: Caller): Promise<Answer<{ labs: LabSummary[] }>> {
  const spec = sql<LabSpec>`${labVersions.definition} -> 'spec'`;
  const [rows, played] = await Promise.all([
    arena.db
      .select({ id: labs.id, slug: labs.slug, visibility: labs.visibility, spec })
      .from(labs)
      .innerJoin(labVersions, isCurrentVersion)
      .where(mayPractise(account)),
    account
      ? arena.db
          .select({ labId: runs.labId, result: runs.result, closedAt: runs.closedAt })
          .from(runs)
          .where(eq(runs.userId, account.id))
      : [],
  ]);
  const place = (lab: { spec: LabSpec }): number => lab.spec.order ?? Number.MAX_SAFE_INTEGER;
  rows.sort((a, b) => place(a) - place(b) || a.spec.title.localeCompare(b.spec.title));
  return ok({
    labs: rows.map(
      ({ id, slug, visibility, spec: { title, summary, topic, difficulty, minutes, points, metric, languages } }) => {
        const own = played.filter(({ labId }) => labId === id);
        const best = bestResult(
          metric,
          own.flatMap(({ result }) => result ?? []),
        );
        return {
          ...{ slug, visibility, title, summary, topic, difficulty, minutes, points, metric, languages },
          best: best ? { score: best.score, points: best.points, gold: best.gold } : null,
          running: own.some(({ closedAt }) => closedAt === null),
        };
      },
    ),
  });
}

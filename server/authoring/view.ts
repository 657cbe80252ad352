import { desc, eq, or, sql } from 'drizzle-orm';
import { labEdits, labs, labVersions, runs, tournamentLabs } from '../../db/schema';
import type { Arena } from '../arena';
import { offload, type Chore } from '../cluster/chores';
import type { SignedIn } from '../command';
import type { CheckReport } from '../labs/report';
import { isBundled, isCurrentVersion, type LabRow } from '../labs/store';
import type { LabFiles, LabSpec } from '../labs/types';
import { ok, type Answer } from '../rules/refusal';
import { loadPlayed, textsOf } from './edits';
import { judgesHavePackages } from './uploads';

const spec = sql<LabSpec>`${labVersions.definition} -> 'spec'`;

export const isPlayed = sql<boolean>`(exists (select from ${runs} where ${eq(runs.labId, labs.id)})
  or exists (select from ${tournamentLabs} where ${eq(tournamentLabs.labId, labs.id)}))`;

export interface OwnLabSummary
  extends Pick<LabRow, 'slug' | 'visibility' | 'version'>, Pick<LabSpec, 'title' | 'summary'> {
  savedAt: number;
  /** Whether its latest edit failed its check, or hasn't had one. */
  needsWork: boolean;
}

export async function listOwnLabs(
  arena: Arena,
  { account }: SignedIn,
): Promise<Answer<{ labs: OwnLabSummary[]; bundled: { slug: string; title: string }[]; hasPackages: boolean }>> {
  const rows = await arena.db
    .select({ lab: labs, spec, savedAt: labVersions.createdAt, edited: labEdits.labId, editVersion: labEdits.version })
    .from(labs)
    .innerJoin(labVersions, isCurrentVersion)
    .leftJoin(labEdits, eq(labEdits.labId, labs.id))
    .where(or(eq(labs.authorId, account.id), isBundled))
    .orderBy(desc(labVersions.createdAt));
  const own = rows
    .filter(({ lab }) => lab.authorId)
    .map(({ lab: { slug, visibility, version, drawId }, spec: { title, summary }, savedAt, edited, editVersion }) => ({
      ...{ slug, visibility, version, title, summary, savedAt },
      needsWork: !drawId || (edited !== null && editVersion === null),
    }));
  const bundled = rows
    .filter(({ lab }) => !lab.authorId)
    .sort((a, b) => (a.spec.order ?? 0) - (b.spec.order ?? 0))
    .map(({ lab, spec }) => ({ slug: lab.slug, title: spec.title }));
  return ok({ labs: own, bundled, hasPackages: judgesHavePackages(arena) });
}

export interface OwnLab
  extends Pick<LabRow, 'slug' | 'visibility' | 'classId' | 'version'>, Pick<LabSpec, 'title' | 'source'> {
  revision: number;
  /** Every file but data.csv, as last saved. */
  files: LabFiles;
  /** Whether those files are waiting to pass their check and become a version. */
  isPending: boolean;
  /** Whether the current version has passed its check. */
  isPlayable: boolean;
  isPlayed: boolean;
  report: CheckReport | null;
  /** What else marked a missing value when its data was imported. */
  missing: string[];
  notes: string[];
  versions: ({ number: number; savedAt: number } & Pick<LabSpec, 'title' | 'metric' | 'target'>)[];
  hasPackages: boolean;
}

/** For a lab that was stored without the editor, such as by a script. */
export const beginEdit: Chore<string, void> = {
  name: 'begin an edit',
  async run(db, labId) {
    const { files, version } = await loadPlayed(db, labId);
    await db
      .insert(labEdits)
      .values({ labId, version, texts: textsOf(files) })
      .onConflictDoNothing();
  },
};

export async function viewOwnLab(arena: Arena, { id }: Pick<LabRow, 'id'>): Promise<Answer<{ lab: OwnLab }>> {
  const { revision, version, texts, report, choices, notes } = labEdits;
  const [found] = await arena.db
    .select({ lab: labs, isPlayed, edit: { revision, version, texts, report, choices, notes } })
    .from(labs)
    .innerJoin(labEdits, eq(labEdits.labId, labs.id))
    .where(eq(labs.id, id));
  if (!found) {
    await offload(arena, beginEdit, id);
    return viewOwnLab(arena, { id });
  }
  const { lab, edit } = found;
  const versions = await arena.db
    .select({ number: labVersions.number, savedAt: labVersions.createdAt, spec })
    .from(labVersions)
    .where(eq(labVersions.labId, id))
    .orderBy(desc(labVersions.number));
  const { title, source } = versions[0]!.spec;
  return ok({
    lab: {
      ...{ slug: lab.slug, visibility: lab.visibility, classId: lab.classId, version: lab.version, title, source },
      ...{ revision: edit.revision, files: edit.texts, report: edit.report, notes: edit.notes },
      missing: edit.choices.missing ?? [],
      isPending: edit.version === null,
      isPlayable: lab.drawId !== null,
      isPlayed: found.isPlayed,
      versions: versions.map(({ spec: { title, metric, target }, ...version }) => ({
        ...version,
        title,
        metric,
        target,
      })),
      hasPackages: judgesHavePackages(arena),
    },
  });
}

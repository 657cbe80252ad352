import { and, eq, inArray, or, sql } from 'drizzle-orm';
import { labs, labVersions, members, tournamentLabs, tournaments } from '../../db/schema';
import { isPresent } from '../accounts/membership';
import type { Arena } from '../arena';
import { delegate } from '../cluster/errands';
import { isCurrentVersion, newSeed, type LabRow } from '../labs/store';
import { mayPractise } from '../labs/store-access';
import { drawErrand, practiceDraw } from '../labs/store-draws';
import type { LabSpec } from '../labs/types';
import type { TournamentSettings } from '../protocol/tournaments';
import { ok, refuse, type Answer } from '../rules/refusal';
import type { Account } from '../rules/roles';
import { parseSchedule } from './schedule';
import { publishedUse } from './shared-labs';

/** Settings made ready to store. */
export interface Plan {
  values: Omit<typeof tournaments.$inferInsert, 'classId' | 'createdAt'>;
  labs: Omit<typeof tournamentLabs.$inferInsert, 'tournamentId'>[];
}

type Candidate = LabRow & { versionId: string; spec: LabSpec };

/** A host may use the labs that they can practise, and those that a class of theirs has already been set. */
async function findCandidates(arena: Arena, account: Account, slugs: string[]): Promise<Candidate[]> {
  const alreadySet = arena.db
    .select({ labId: tournamentLabs.labId })
    .from(tournamentLabs)
    .innerJoin(tournaments, eq(tournaments.id, tournamentLabs.tournamentId))
    .innerJoin(
      members,
      and(
        eq(members.classId, tournaments.classId),
        eq(members.userId, account.id),
        eq(members.role, 'instructor'),
        isPresent,
      ),
    );
  const rows = await arena.db
    .select({ lab: labs, versionId: labVersions.id, spec: sql<LabSpec>`${labVersions.definition} -> 'spec'` })
    .from(labs)
    .innerJoin(labVersions, isCurrentVersion)
    .where(and(inArray(labs.slug, slugs), or(mayPractise(account), inArray(labs.id, alreadySet))));
  return rows.map(({ lab, ...version }) => ({ ...lab, ...version }));
}

/** Generated rows are drawn afresh from a new secret. Uploaded rows keep their one split. */
function drawForTournament(arena: Arena, lab: Candidate): Promise<Answer<{ drawId: string }>> {
  return lab.spec.source === 'uploaded'
    ? practiceDraw(arena, lab)
    : delegate(arena, drawErrand, { versionId: lab.versionId, seed: newSeed() });
}

export async function planTournament(
  arena: Arena,
  account: Account,
  classId: string,
  settings: TournamentSettings,
): Promise<Answer<Plan>> {
  const { title, mode, timeZone, graded, teams, hints, coach, submissionCap, minutes, freezeMinutes } = settings;
  const schedule = parseSchedule(settings, arena.now());
  if (!schedule.ok) return schedule;
  const { opensAt, closesAt } = schedule;

  const candidates = await findCandidates(arena, account, settings.labs);
  const chosen: Candidate[] = [];
  for (const slug of new Set(settings.labs)) {
    const lab = candidates.find((candidate) => candidate.slug === slug);
    if (!lab) return refuse('not-found', `There is no lab "${slug}".`);
    if (graded && lab.visibility !== 'private') {
      return refuse(
        'bad-input',
        `Students can read the solution of "${lab.spec.title}", so it can't be graded. Choose a private lab, or make the tournament ungraded.`,
      );
    }
    const shownIn = graded ? await publishedUse(arena.db, lab.id, classId) : undefined;
    if (shownIn !== undefined) {
      return refuse(
        'bad-input',
        `This class can read the solution of "${lab.spec.title}" in "${shownIn}", so it can't be graded. Choose another lab, or make the tournament ungraded.`,
      );
    }
    chosen.push(lab);
  }

  const ownMs = (lab: Candidate): number => Math.round((minutes ?? lab.spec.minutes) * 60_000);
  const playMs =
    mode === 'race' && minutes ? Math.round(minutes * 60_000) : chosen.reduce((sum, lab) => sum + ownMs(lab), 0);
  const freezeMs = Math.round(freezeMinutes * 60_000);
  if (freezeMs > (opensAt !== null && closesAt !== null ? closesAt - opensAt : playMs)) {
    return refuse('bad-input', 'The freeze is longer than the tournament.');
  }

  const planned: Plan['labs'] = [];
  for (const lab of chosen) {
    const drawn = await drawForTournament(arena, lab);
    if (!drawn.ok) return refuse(drawn.code, `"${lab.spec.title}" can't be played: ${drawn.message}`);
    planned.push({
      labId: lab.id,
      drawId: drawn.drawId,
      position: planned.length,
      limitMs: mode === 'race' ? playMs : ownMs(lab),
    });
  }
  return ok({
    values: { title, mode, timeZone, graded, teams, hints, coach, submissionCap, freezeMs, playMs, opensAt, closesAt },
    labs: planned,
  });
}

import { and, eq, isNull, not } from 'drizzle-orm';
import { labEdits, labs, tournamentLabs, tournaments } from '../../db/schema';
import { requireMember } from '../accounts/membership';
import type { Arena } from '../arena';
import type { InputOf, SignedIn } from '../command';
import type { LabRow } from '../labs/store';
import type { authoringProtocol } from '../protocol/authoring';
import { ok, refuse, type Answer } from '../rules/refusal';
import { isPlayed, viewOwnLab, type OwnLab } from './view';

async function mayBePublished(arena: Arena, lab: LabRow): Promise<Answer> {
  const [edit] = await arena.db
    .select({ version: labEdits.version, report: labEdits.report })
    .from(labEdits)
    .where(eq(labEdits.labId, lab.id));
  if (!lab.drawId || edit?.version === null || edit?.report?.problems.length) {
    return refuse('conflict', "A lab can't be published until its check passes.");
  }
  const [graded] = await arena.db
    .select({ title: tournaments.title })
    .from(tournamentLabs)
    .innerJoin(tournaments, eq(tournaments.id, tournamentLabs.tournamentId))
    .where(and(eq(tournamentLabs.labId, lab.id), tournaments.graded, isNull(tournaments.publishedAt)));
  return graded
    ? refuse(
        'conflict',
        `The graded tournament "${graded.title}" uses this lab, and publishing would show its solutions. Publish that tournament's results first.`,
      )
    : ok();
}

export async function publishLab(
  arena: Arena,
  lab: LabRow,
  { visibility, classId }: InputOf<typeof authoringProtocol, 'author:publish'>,
  { account }: SignedIn,
): Promise<Answer<{ lab: OwnLab }>> {
  if (visibility === 'class') {
    const member = classId
      ? await requireMember(arena.db, account, classId, 'instructor')
      : refuse('bad-input', 'Choose a class.');
    if (!member.ok) return member;
  }
  const allowed = visibility === 'private' ? ok() : await mayBePublished(arena, lab);
  if (!allowed.ok) return allowed;
  await arena.db
    .update(labs)
    .set({ visibility, classId: visibility === 'class' ? classId : null })
    .where(eq(labs.id, lab.id));
  arena.signals.send({ kind: 'labs' });
  return viewOwnLab(arena, lab);
}

export async function deleteLab(arena: Arena, lab: LabRow): Promise<Answer> {
  const deleted = await arena.db
    .delete(labs)
    .where(and(eq(labs.id, lab.id), not(isPlayed)))
    .returning({ id: labs.id });
  if (deleted.length === 0) {
    return refuse(
      'conflict',
      'This lab has been played or is in a tournament, so its results need it. You can make it private.',
    );
  }
  arena.signals.send({ kind: 'labs' });
  return ok();
}

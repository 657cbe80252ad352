import { and, eq, or, sql, type SQL } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { labs, labVersions, members } from '../../db/schema';
import { isPresent } from '../accounts/membership';
import { ok, refuse, type Answer } from '../rules/refusal';
import type { Account } from '../rules/roles';
import { isCurrentVersion, type LabRow } from './store';

/** The labs that an account may practise: the open ones, its own, and those published to its classes. */
export function mayPractise(account: Account | null): SQL | undefined {
  const open = eq(labs.visibility, 'open');
  if (!account) return open;
  const inItsClass = sql`exists (select from ${members} where ${and(eq(members.classId, labs.classId), eq(members.userId, account.id), isPresent)})`;
  return or(open, eq(labs.authorId, account.id), and(eq(labs.visibility, 'class'), inItsClass));
}

export async function findLab(
  db: Queries,
  account: Account | null,
  slug: string,
): Promise<Answer<{ lab: LabRow & { versionId: string } }>> {
  const [found] = await db
    .select({ lab: labs, versionId: labVersions.id })
    .from(labs)
    .innerJoin(labVersions, isCurrentVersion)
    .where(and(eq(labs.slug, slug), mayPractise(account)));
  return found
    ? ok({ lab: { ...found.lab, versionId: found.versionId } })
    : refuse('not-found', `There is no lab "${slug}".`);
}

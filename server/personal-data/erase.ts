import { eq, like, sql } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { labs, members, rates, users } from '../../db/schema';
import { NO_ACCOUNT } from '../accounts/admin';
import { handleKey } from '../accounts/users';
import type { Arena } from '../arena';
import { ok, refuse, type Answer } from '../rules/refusal';
import { lockClass } from '../tournaments/enrol';
import { referencesToUsers } from './holdings';

/** Refuses to take away what other people depend on. */
async function mayErase(tx: Queries, { id, handle, role }: typeof users.$inferSelect): Promise<Answer> {
  if (role === 'admin') return refuse('conflict', `${handle} is an admin. Another admin must change that first.`);
  const [lab] = await tx.select({ slug: labs.slug }).from(labs).where(eq(labs.authorId, id));
  if (lab) return refuse('conflict', `${handle} wrote the lab "${lab.slug}", on which others' results may depend.`);
  const [alone] = await tx.execute<{ name: string }>(sql`
    select classes.name from classes join members on class_id = id
    where members.role = 'instructor' and removed_at is null
    group by id having bool_and(user_id = ${id})`);
  return alone ? refuse('conflict', `${handle} is the only instructor of ${alone.name}. Add another first.`) : ok();
}

/** An entrant goes, with its runs, when nobody else is in it. A team that has other members keeps all of its work. */
async function dropLoneEntrants(tx: Queries, userId: string): Promise<void> {
  await tx.execute(sql`
    delete from entrants
    where id in (select entrant_id from entrant_members where user_id = ${userId}
                 union select entrant_id from runs join submissions on run_id = runs.id where submissions.user_id = ${userId})
      and not exists (select from entrant_members where entrant_id = entrants.id and user_id <> ${userId})`);
}

/** Deletes an account and what is its alone, for good. `confirm` must be its handle. */
export async function eraseAccount(arena: Arena, userId: string, confirm: string): Promise<Answer> {
  const erased = await arena.db.transaction(async (tx) => {
    const classes = await tx.select().from(members).where(eq(members.userId, userId)).orderBy(members.classId);
    for (const { classId } of classes) await lockClass(tx, classId, 'tournaments');
    const [user] = await tx.select().from(users).where(eq(users.id, userId)).for('update');
    if (!user) return NO_ACCOUNT;
    if (handleKey(confirm) !== user.handleKey)
      return refuse('bad-input', `Erasing can't be undone. To confirm it, give the handle again: ${user.handle}`);
    const allowed = await mayErase(tx, user);
    if (!allowed.ok) return allowed;

    const touched = await tx.execute<{ id: string }>(
      sql`select id from tournaments join members using (class_id) where user_id = ${userId}`,
    );
    await dropLoneEntrants(tx, userId);
    for (const { table, column, holding } of await referencesToUsers(tx)) {
      if (holding?.erased === 'deleted')
        await tx.execute(sql`delete from ${sql.identifier(table)} where ${sql.identifier(column)} = ${userId}`);
    }
    await tx.execute(
      sql`update staff_actions set subject_ids = subject_ids - ${userId}::text where jsonb_exists(subject_ids, ${userId})`,
    );
    await tx.execute(
      sql`update roster_entries set barred_ids = barred_ids - ${userId}::text where jsonb_exists(barred_ids, ${userId})`,
    );
    await tx.delete(rates).where(like(rates.key, `%${userId}%`));
    await tx.delete(users).where(eq(users.id, userId));
    return ok({ touched });
  });
  if (!erased.ok) return erased;
  arena.signals.send({ kind: 'account', userId });
  for (const { id } of erased.touched) arena.signals.send({ kind: 'tournament', tournamentId: id, rescored: true });
  return ok();
}

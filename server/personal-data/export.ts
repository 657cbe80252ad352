import { eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import { entrantMembers, runs, users } from '../../db/schema';
import { NO_ACCOUNT } from '../accounts/admin';
import type { Arena } from '../arena';
import type { Download } from '../protocol/spec';
import type { RunView } from '../protocol/runs';
import { ok, type Answer } from '../rules/refusal';
import { loadContext } from '../runs/context';
import { viewRun } from '../runs/view';
import { referencesToUsers } from './holdings';

async function asJson({ db }: Arena, query: SQL): Promise<unknown[]> {
  const rows = await db.execute<{ json: string }>(sql`select row_to_json(found)::text as json from (${query}) found`);
  return rows.map(({ json }) => JSON.parse(json));
}

/** Through the player's own view, so that an export tells no more of a score than their screen does. */
async function resultsOf(arena: Arena, userId: string): Promise<RunView[]> {
  const { db } = arena;
  const entered = db
    .select({ id: entrantMembers.entrantId })
    .from(entrantMembers)
    .where(eq(entrantMembers.userId, userId));
  const played = await db
    .select({ id: runs.id })
    .from(runs)
    .where(or(eq(runs.userId, userId), inArray(runs.entrantId, entered)))
    .orderBy(runs.startedAt);
  const views = [];
  for (const { id } of played) {
    const context = await loadContext(arena, id);
    if (context) views.push(await viewRun(arena, context));
  }
  return views;
}

/** What is about a person without referring to their account, and the names behind the ids in the rest. */
function furtherQueries(userId: string): Record<string, SQL> {
  return {
    classes: sql`select id, classes.name from classes join members on class_id = id where user_id = ${userId}`,
    tournaments: sql`
      select tournaments.id, title, team_name, multiplier, entrants.added_ms from entrant_members
      join entrants on entrants.id = entrant_id join tournaments on tournaments.id = entrants.tournament_id
      where user_id = ${userId}`,
    // A claim is only the student's word, and the entry may be a classmate's.
    confirmed_roster_entries: sql`
      select class_id, name, student_id, login, email, lms_id, section from roster_entries
      where user_id = ${userId} and linked_by <> 'student'`,
    points_set_by_hand: sql`
      select tournament_id, lab_id, points from overrides join entrant_members using (entrant_id)
      join tournaments on id = tournament_id where user_id = ${userId} and published_at is not null`,
    comments_on_your_code: sql`
      select submission_id, text, at from comments join submissions on submissions.id = submission_id where user_id = ${userId}`,
    staff_actions_about_you: sql`select class_id, action, at from staff_actions where jsonb_exists(subject_ids, ${userId})`,
  };
}

/** Everything that the arena holds about an account, as one JSON file. */
export async function exportAccount(arena: Arena, userId: string): Promise<Answer<Download>> {
  const [user] = await arena.db.select().from(users).where(eq(users.id, userId));
  if (!user) return NO_ACCOUNT;
  const { handle, email, role } = user;
  const data: Record<string, unknown> = {
    exported_at: new Date(arena.now()),
    account: { id: userId, handle, email, role, created_at: new Date(user.createdAt) },
    results: await resultsOf(arena, userId),
  };
  const queries = furtherQueries(userId);
  for (const { table, column, holding } of await referencesToUsers(arena.db)) {
    if (!holding) continue;
    const columns = sql.join(
      holding.exported.map((name) => sql.identifier(name)),
      sql`, `,
    );
    queries[table in queries ? `${table}_by_${column}` : table] =
      sql`select ${columns} from ${sql.identifier(table)} where ${sql.identifier(column)} = ${userId}`;
  }
  for (const [name, query] of Object.entries(queries)) data[name] = await asJson(arena, query);
  return ok({ file: { name: 'holdout-data.json', type: 'application/json', content: JSON.stringify(data, null, 2) } });
}

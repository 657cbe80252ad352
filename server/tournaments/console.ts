import { desc, eq, inArray } from 'drizzle-orm';
import { labs, messages, users } from '../../db/schema';
import type { Arena } from '../arena';
import { languageStatus, queueHealth } from '../cluster/capacity';
import type { Caller, SignedIn } from '../command';
import { drawnLab } from '../labs/store-draws';
import type { RunView } from '../protocol/runs';
import type { ConsoleView } from '../protocol/tournament-views';
import { pauseAt } from '../rules/clock';
import { ok, type Answer } from '../rules/refusal';
import type { Account } from '../rules/roles';
import { LANGUAGES, type Language } from '../rules/verdicts';
import { findDrafts } from '../runs/drafts';
import { viewRun } from '../runs/view';
import { NO_ENTRANT } from './entrants';
import { messageColumns } from './messages';
import { isSettled } from './roll';
import { commonErrors, rosterOf, trueTable } from './roster';
import { revealOf, showKey } from './show';
import { stateFor } from './state';
import { headingOf, sheetsOf } from './tables';

async function consoleView(
  arena: Arena,
  account: Account,
  tournamentId: string,
): Promise<Answer<{ view: ConsoleView }>> {
  const found = await stateFor(arena, account, tournamentId, 'assistant');
  if (!found.ok) return found;
  const { state, member } = found;
  const { tournament } = state;
  const [online, queue, asked, latest, prepared] = await Promise.all([
    arena.nodes.online(),
    queueHealth(arena),
    arena.db
      .select({ ...messageColumns, asker: users.handle })
      .from(messages)
      .leftJoin(users, eq(users.id, messages.askerId))
      .where(eq(messages.tournamentId, tournamentId))
      .orderBy(desc(messages.at)),
    arena.db
      .select({ id: labs.id, version: labs.version, authorId: labs.authorId })
      .from(labs)
      .where(
        inArray(
          labs.id,
          state.labs.map(({ labId }) => labId),
        ),
      ),
    Promise.all(state.labs.map(({ nextDrawId }) => (nextDrawId ? drawnLab(arena, nextDrawId) : null))),
  ]);
  const now = arena.now();
  const pause = tournament.endedAt === null ? pauseAt(tournament, now) : undefined;
  return ok({
    view: {
      ...headingOf(state, now),
      pausedAt: pause?.from ?? null,
      paused: pause !== undefined,
      stopped: tournament.endedAt !== null,
      classId: tournament.classId,
      role: member.role === 'instructor' ? 'instructor' : 'assistant',
      teams: tournament.teams,
      rehearsing: state.entrantOf.get(account.id)?.kind === 'rehearsal',
      settled: isSettled(state, state.sheets.values(), now),
      reveal: revealOf(state, now),
      metric: trueTable(state).tieBreak,
      roster: rosterOf(state, online, now),
      errors: commonErrors(state),
      messages: asked,
      versions: state.labs.map(({ lab, previousDrawId }, index) => ({
        slug: lab.slug,
        version: lab.version,
        latest: latest.find(({ id }) => id === lab.labId)?.version ?? lab.version,
        prepared: prepared[index]?.version ?? null,
        editable: latest.some(({ id, authorId }) => id === lab.labId && authorId === account.id),
        undoable: previousDrawId !== null,
      })),
      health: {
        judges: arena.nodes.judges().length,
        languages: LANGUAGES.filter((language) => languageStatus(arena, language)?.available),
        jobs: queue.jobs,
        oldestSeconds: Math.floor(queue.oldestMs / 1_000),
      },
    },
  });
}

function consoleKey(tournamentId: string, account: Account | null): string {
  return `console ${tournamentId} ${account?.id}`;
}

export async function watchConsole(
  arena: Arena,
  caller: SignedIn,
  { tournament }: { tournament: string },
): Promise<Answer<{ console: ConsoleView & { version: number }; now: number }>> {
  const followed = await caller.follow({
    key: consoleKey(tournament, caller.account),
    event: 'console:update',
    tournamentId: tournament,
    gapMs: 400,
    tickMs: 1_000,
    load: () => consoleView(arena, caller.account, tournament),
  });
  return followed.ok ? ok({ console: followed.view, now: arena.now() }) : followed;
}

export async function unwatchTournament(
  _arena: Arena,
  caller: Caller,
  { tournament }: { tournament: string },
): Promise<Answer> {
  caller.unfollow(showKey(tournament));
  caller.unfollow(consoleKey(tournament, caller.account));
  return ok();
}

export interface EntrantLab {
  slug: string;
  run: RunView | null;
  drafts: { handle: string; language: Language; code: string; editedAt: number }[];
}

export async function getEntrant(
  arena: Arena,
  { account }: SignedIn,
  input: { tournament: string; entrantId: string },
): Promise<Answer<{ labs: EntrantLab[] }>> {
  const found = await stateFor(arena, account, input.tournament, 'assistant');
  if (!found.ok) return found;
  const { tournament } = found.state;
  const entrant = found.state.entrants.find(({ id }) => id === input.entrantId);
  if (!entrant) return NO_ENTRANT;
  const handles = new Map(entrant.members.map(({ userId, handle }) => [userId, handle]));
  const userIds = [...handles.keys()];
  const views = found.state.labs.map(async ({ lab }): Promise<EntrantLab> => {
    const run = sheetsOf(found.state, entrant.id).get(lab.labId);
    const drafts = await findDrafts(arena.db, userIds, lab.labId, tournament.id);
    return {
      slug: lab.slug,
      run: run ? await viewRun(arena, { run, tournament, entrant, userIds }, true) : null,
      drafts: drafts.map(({ userId, language, code, editedAt }) => ({
        handle: handles.get(userId) ?? '',
        language,
        code,
        editedAt,
      })),
    };
  });
  return ok({ labs: await Promise.all(views) });
}

import { desc } from 'drizzle-orm';
import { runs } from '../../db/schema';
import type { Arena } from '../arena';
import type { InputOf, SignedIn } from '../command';
import type { runProtocol, RunView } from '../protocol/runs';
import type { Place } from '../protocol/spec';
import { clock } from '../rules/clock';
import { ok, type Answer } from '../rules/refusal';
import type { Result } from '../rules/results';
import type { Language } from '../rules/verdicts';
import { attendToRun } from './close';
import { ownRun, timingOf } from './context';
import { draftKey, draftPlace, findDrafts, storeDraft } from './drafts';
import { editionOf, openLab } from './lab-view';
import { takeSeat } from './seat';
import { latestRun, mayStart, nextClock, runsAt } from './start';
import { viewRun } from './view';

export interface SavedDraft {
  language: Language;
  code: string;
  editedAt: number;
}

/** What a player finds on sitting down at a lab. */
export interface Desk {
  /** The latest run, which may be over. */
  run: RunView | null;
  /** Earlier practice runs, the latest first. */
  earlier: { id: string; startedAt: number; result: Result | null }[];
  /** The one edited last comes first. */
  drafts: SavedDraft[];
  draftKey: string;
  /** Differs from a lab view's once that view is out of date. */
  edition: string;
  /** The time that a run started now would really have, and why it can't start, if it can't. */
  next: { remainingMs: number; refusal: string | null };
}

export async function currentRun(arena: Arena, { account }: SignedIn, place: Place): Promise<Answer<Desk>> {
  const opened = await openLab(arena, account, place);
  if (!opened.ok) return opened;
  const { seat } = opened;
  const [[latest, ...earlier], drafts] = await Promise.all([
    arena.db
      .select({ id: runs.id, startedAt: runs.startedAt, result: runs.result })
      .from(runs)
      .where(runsAt(seat, account))
      .orderBy(desc(runs.startedAt))
      .limit(21),
    findDrafts(arena.db, [account.id], seat.lab.labId, place.tournament),
  ]);
  const context = latest && (await ownRun(arena, account, latest.id));
  const now = arena.now();
  const start = mayStart(seat, now);
  return ok({
    run: context?.ok ? await viewRun(arena, context) : null,
    earlier,
    drafts: drafts.map(({ language, code, editedAt }) => ({ language, code, editedAt })),
    draftKey: await draftKey(arena, account.id),
    edition: editionOf(opened),
    next: { remainingMs: nextClock(seat, now).remainingMs, refusal: start.ok ? null : start.message },
  });
}

export async function saveDraft(
  arena: Arena,
  { account, receivedAt }: SignedIn,
  input: InputOf<typeof runProtocol, 'draft:save'>,
): Promise<Answer<{ draft: SavedDraft }>> {
  const seat = await takeSeat(arena, account, input);
  if (!seat.ok) return seat;
  const run = await latestRun(arena.db, seat, account);
  // Collect the draft that was saved in time before a late one replaces it.
  if (run?.closedAt === null && !clock(timingOf({ ...seat, run }), receivedAt).accepting) await attendToRun(arena, run);
  const { language, code, editedAt } = await storeDraft(arena.db, {
    userId: account.id,
    labId: seat.lab.labId,
    place: draftPlace(input.tournament),
    language: input.language,
    code: input.code,
    editedAt: Math.round(receivedAt - input.editedAgoMs),
  });
  return ok({ draft: { language, code, editedAt } });
}

import { spendExecution, TOO_MANY_EXECUTIONS } from '../accounts/rates';
import { perArena, type Arena } from '../arena';
import { queueHealth, TRY_QUEUE_BOUND } from '../cluster/capacity';
import { delegate, type Errand } from '../cluster/errands';
import { callCoach, dismissCoach } from '../coach/session';
import type { InputOf, SignedIn } from '../command';
import { drawnLab, drawRows } from '../labs/store-draws';
import type { Coaching } from '../protocol/coach';
import type { runProtocol } from '../protocol/runs';
import { clock } from '../rules/clock';
import { LIMITS } from '../rules/limits';
import { ok, refuse, type Answer } from '../rules/refusal';
import type { Language } from '../rules/verdicts';
import { timingOf } from './context';
import { crossValidate, type TryResult } from './cross-validate';
import { openLab, type OpenedLab } from './lab-view';
import { mayPlay, mayUse } from './submit';

export const tryErrand: Errand<{ drawId: string; language: Language; code: string }, Answer<{ result: TryResult }>> = {
  name: 'try',
  async run(arena, sandbox, { drawId, ...solution }) {
    const [{ spec }, { problem }] = await Promise.all([drawnLab(arena, drawId), drawRows(arena, drawId)]);
    return ok({ result: await crossValidate(sandbox, spec, problem, solution) });
  },
};

/** How many tries each account has under way on this node. */
const underWay = perArena(() => new Map<string, number>());

/** In a tournament a try needs a running clock, until the solutions are out. */
function mayTry({ seat, run, shows }: OpenedLab, now: number): Answer {
  if (shows.solutions) return ok();
  return run ? mayPlay(seat, clock(timingOf({ ...seat, run }), now)) : refuse('closed', 'Start your clock first.');
}

export async function tryCode(
  arena: Arena,
  { account, receivedAt }: SignedIn,
  input: InputOf<typeof runProtocol, 'lab:try'>,
): Promise<Answer<{ result: TryResult; coaching: Coaching }>> {
  const opened = await openLab(arena, account, input);
  if (!opened.ok) return opened;
  const { language, code } = input;
  const refusal = [mayTry(opened, receivedAt), mayUse(arena, opened.lab, language)].find((check) => !check.ok);
  if (refusal) return refusal;
  if (Math.max((await queueHealth(arena)).jobs, arena.sandbox?.load().waiting ?? 0) > TRY_QUEUE_BOUND) {
    return refuse('busy', 'The judges are busy, so Try is off for a moment. Score still works.');
  }
  const counts = underWay(arena);
  const running = counts.get(account.id) ?? 0;
  if (running >= LIMITS.pendingPerRun)
    return refuse('busy', `${running} of your tries are still running. Wait for one of them.`);
  counts.set(account.id, running + 1);
  try {
    if ((await spendExecution(arena, account.id)).length === 0) return TOO_MANY_EXECUTIONS;
    const turn = dismissCoach(arena, account.id);
    const tried = await delegate(arena, tryErrand, { drawId: opened.lab.drawId, language, code });
    if (!tried.ok) return tried;
    const { result } = tried;
    const { coachKey: key } = input;
    if (key === undefined || result.verdict !== 'scored' || opened.seat.tournament?.coach === false) {
      return ok({ result, coaching: 'off' as const });
    }
    return ok({ result, coaching: await callCoach(arena, turn, opened.lab, { key, language, code, tried: result }) });
  } finally {
    const left = (counts.get(account.id) ?? 1) - 1;
    if (left > 0) counts.set(account.id, left);
    else counts.delete(account.id);
  }
}

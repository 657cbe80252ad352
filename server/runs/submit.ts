import { randomUUID } from 'node:crypto';
import { only } from '../../db/client';
import { spendExecution, TOO_MANY_EXECUTIONS } from '../accounts/rates';
import type { Arena } from '../arena';
import { NO_SPACE, requireLanguage } from '../cluster/capacity';
import type { InputOf, SignedIn } from '../command';
import { drawnLab, type DrawnLab } from '../labs/store-draws';
import type { runProtocol } from '../protocol/runs';
import { clock, type Clock } from '../rules/clock';
import { LIMITS } from '../rules/limits';
import { ok, refuse, type Answer } from '../rules/refusal';
import type { Language } from '../rules/verdicts';
import { ownRun, signalRun, timingOf, type RunContext } from './context';
import { jobKey, judgeTask } from './jobs';
import { DISQUALIFIED } from './start';
import { submissionCap } from './view';

type Input = InputOf<typeof runProtocol, 'run:submit'>;

interface Tally {
  revision: number;
  used: number;
  pending: number;
  /** The submission that was already made with this key. */
  receipt: string | null;
}

/** Whether the entrant may run code now: a submission, or in a tournament a try. */
export function mayPlay({ entrant }: Pick<RunContext, 'entrant'>, time: Clock): Answer {
  if (entrant?.disqualified) return DISQUALIFIED;
  if (time.accepting) return ok();
  return refuse(
    'closed',
    time.phase === 'paused' ? 'The host has paused every clock. Your draft is safe.' : 'This run has ended.',
  );
}

export function mayUse(arena: Arena, lab: DrawnLab, language: Language): Answer {
  if (lab.spec.languages.includes(language)) return requireLanguage(arena, language);
  return refuse('bad-input', `This lab is played in ${lab.spec.languages.join(' or ')}.`);
}

function hasRoom({ used, pending }: Tally, cap: number): Answer {
  if (used >= cap) return refuse('limit', `This run's limit of ${cap} submissions is used up.`);
  if (pending < LIMITS.pendingPerRun) return ok();
  return refuse('busy', `${LIMITS.pendingPerRun} of your submissions are still being judged. Wait for one of them.`);
}

async function readTally(arena: Arena, { runId, key }: Input): Promise<Tally | undefined> {
  const [tally] = await arena.db.$client<Tally[]>`
    select runs.revision, counts.* from runs, lateral (
      select count(*) filter (where verdict is distinct from 'system-error')::int as used,
             count(*) filter (where verdict is null)::int as pending,
             min(submissions.id::text) filter (where key = ${key}) as receipt
      from submissions left join judgings on submission_id = submissions.id and judgings.draw_id = runs.draw_id
      where run_id = runs.id) counts
    where runs.id = ${runId}`;
  return tally;
}

/**
 * Commits the submission and its job in one statement, unless the run has changed since it was counted. A held job is
 * dated far ahead, so the queue leaves it alone until its holder dies or lets go. Its key is new, so
 * the queue's cheapest way of adding a job is safe.
 */
async function store(
  arena: Arena,
  { account, receivedAt }: SignedIn,
  { run }: RunContext,
  input: Input & { submissionId: string; hold: string | null; time: Clock },
): Promise<{ fresh: boolean; stored: boolean }> {
  const { submissionId, hold, time } = input;
  const job = { submissionId, drawId: run.drawId };
  const sql = arena.db.$client;
  // Code that arrives in the grace is dated at the deadline. Code that was on time reopens a run that settled meanwhile.
  const stamp = new Date(Math.min(receivedAt, time.deadline)).toISOString();
  return only(
    await sql<{ fresh: boolean; stored: boolean }[]>`
      with fresh as (
        update runs set revision = revision + 1, check_at = coalesce(check_at, ${stamp}), result = null
        where id = ${run.id} and revision = ${run.revision} returning revision
      ), allowed as (${spendExecution(arena, account.id, sql`exists (select from fresh)`)}
      ), stored as (
        insert into submissions (id, run_id, user_id, key, revision, language, code, note, received_at, used_share)
        select ${submissionId}, ${run.id}, ${account.id}, ${input.key}, revision, ${input.language}, ${input.code},
               ${input.note}, ${stamp}, ${time.usedShare}
        from fresh, allowed returning id
      )
      select exists (select from fresh) as fresh, (
        select count(graphile_worker.add_job(
          ${judgeTask(input.language)}, ${JSON.stringify(job)}::json, job_key => ${jobKey(job)}, job_key_mode => 'unsafe_dedupe',
          run_at => now() + ${hold ? '1 year' : '0'}::interval, flags => array_remove(array[${hold}::text], null))) > 0
        from stored
      ) as stored`,
  );
}

export async function submit(arena: Arena, caller: SignedIn, input: Input): Promise<Answer<{ submissionId: string }>> {
  const { account, receivedAt } = caller;
  const [context, tally] = await Promise.all([ownRun(arena, account, input.runId), readTally(arena, input)]);
  if (!context.ok) return context;
  if (tally?.receipt) return ok({ submissionId: tally.receipt });
  const { run, userIds } = context;
  if (tally?.revision !== run.revision) return submit(arena, caller, input);

  const lab = await drawnLab(arena, run.drawId);
  const time = clock(timingOf(context), receivedAt);
  const checks = [
    mayPlay(context, time),
    mayUse(arena, lab, input.language),
    hasRoom(tally, submissionCap(lab, context.tournament)),
  ];
  const refusal = checks.find((check) => !check.ok);
  if (refusal) return refusal;
  if (arena.diskFull()) return NO_SPACE;

  const submissionId = randomUUID();
  const hold = arena.judge?.hold(input.language) ?? null;
  const { fresh, stored } = await store(arena, caller, context, { ...input, submissionId, hold, time }).catch(
    (error: unknown) => {
      if (hold) arena.judge?.letGo();
      throw error;
    },
  );
  if (!fresh) return submit(arena, caller, input);
  if (!stored) return TOO_MANY_EXECUTIONS;

  const { language, code } = input;
  if (hold)
    arena.judge?.judge({
      submissionId,
      runId: run.id,
      tournamentId: run.tournamentId,
      drawId: run.drawId,
      userIds,
      language,
      code,
    });
  if (run.tournamentId) signalRun(arena, context);
  return ok({ submissionId });
}

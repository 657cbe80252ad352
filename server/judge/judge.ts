import { setTimeout as sleep } from 'node:timers/promises';
import type { Arena, Judgeable } from '../arena';
import { metricsOf } from '../cluster/metrics';
import { evaluate } from '../labs/evaluate';
import { drawnLab, drawRows } from '../labs/store-draws';
import type { Push } from '../protocol/pushes';
import { clock } from '../rules/clock';
import { loadContext, timingOf } from '../runs/context';
import { feedbackOn, type Judging } from '../runs/feedback';
import { jobKey } from '../runs/jobs';
import type { Sandbox } from '../sandbox/types';

type Judged = Judging & { final: number | null; cpuMs: number };

/** The waits before our second and third tries, long enough for a sandbox to restart. */
const RETRY_AFTER_MS = [300, 2_000];
/** The queue waits longer before each turn, so a run that has ended outlasts an outage of about four minutes. */
const LAST_TURN = 6;
const ANNOUNCE_AFTER_MS = 100;

const NO_SCORE = { live: null, final: null, error: null, line: null };

export const OUR_FAULT: Judged = {
  ...NO_SCORE,
  verdict: 'system-error',
  error: "The server failed to run your code. That is our fault, and it didn't use an attempt. Submit it again.",
  output: '',
  cpuMs: 0,
};

/** Code may print what PostgreSQL's text can't hold. */
function storable(text: string): string {
  return text.replaceAll('\0', '\uFFFD');
}

async function execute(arena: Arena, sandbox: Sandbox, submission: Judgeable): Promise<Judged> {
  const lab = await drawnLab(arena, submission.drawId);
  const draw = await drawRows(arena, submission.drawId);
  for (let failures = 0; ; failures++) {
    try {
      const result = await evaluate(sandbox, lab, draw, submission, submission.background ? 'background' : 'score');
      const common = { ...NO_SCORE, verdict: result.verdict, output: storable(result.output), cpuMs: result.cpuMs };
      return result.verdict === 'scored'
        ? { ...common, ...result.scores }
        : { ...common, error: storable(result.error), line: result.line ?? null };
    } catch (error) {
      arena.log.error({ err: error, submissionId: submission.submissionId }, 'the sandbox failed');
      if (failures === RETRY_AFTER_MS.length) return OUR_FAULT;
      await sleep(RETRY_AFTER_MS[failures]);
    }
  }
}

/** Stores the verdict, if it is the first, and tells the entrant and the boards. A held job leaves the queue with it. */
export async function record(
  arena: Arena,
  sandbox: Sandbox,
  submission: Judgeable,
  judged: Judged,
  held: boolean,
): Promise<void> {
  const { submissionId, drawId, runId, tournamentId, userIds } = submission;
  const status = sandbox.status().languages[submission.language];
  const [row] = await arena.db.$client<{ counts: boolean }[]>`
    with recorded as (
      insert into judgings (submission_id, draw_id, verdict, live, final, error, line, output, cpu_ms, versions, judged_at)
      values (${submissionId}, ${drawId}, ${judged.verdict}, ${judged.live}, ${judged.final}, ${judged.error}, ${judged.line},
              ${judged.output}, ${judged.cpuMs}, ${JSON.stringify(status.available ? status.versions : {})}, now())
      on conflict do nothing returning draw_id
    )
    select exists (select from recorded join runs using (draw_id) where runs.id = ${runId}) as counts,
           (graphile_worker.remove_job(${held ? jobKey(submission) : null})).id`;
  if (!row?.counts) return;
  metricsOf(arena).judgings.inc({ language: submission.language, verdict: judged.verdict });
  const payload = { submissionId, runId, ...feedbackOn(await drawnLab(arena, drawId), judged) };
  arena.signals.send({ kind: 'push', userIds, push: { event: 'submission:judged', payload } });
  arena.signals.send({ kind: 'run', runId, tournamentId, userIds });
}

async function hasEnded(arena: Arena, runId: string): Promise<boolean> {
  const context = await loadContext(arena, runId);
  return context !== undefined && clock(timingOf(context), arena.now()).phase === 'over';
}

/**
 * From code to a recorded verdict. If it throws, it is safe to run again. `turn` counts the times that the queue has
 * handed the job out, so a held job's is zero.
 */
export async function judge(arena: Arena, sandbox: Sandbox, submission: Judgeable, turn: number): Promise<void> {
  const { submissionId, runId, userIds } = submission;
  const push: Push = { event: 'submission:running', payload: { submissionId, runId } };
  const timer = setTimeout(
    () => submission.background || arena.signals.send({ kind: 'push', userIds, push }),
    ANNOUNCE_AFTER_MS,
  );
  const judged = await execute(arena, sandbox, submission).finally(() => clearTimeout(timer));
  if (judged === OUR_FAULT && turn < LAST_TURN && (await hasEnded(arena, runId)))
    throw new Error('The sandbox failed, and it is too late for the player to submit again');
  await record(arena, sandbox, submission, judged, turn === 0);
}

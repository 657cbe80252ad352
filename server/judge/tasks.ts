import { and, eq } from 'drizzle-orm';
import type { Task, TaskList } from 'graphile-worker';
import { judgings, submissions } from '../../db/schema';
import { apologise } from '../api/execute';
import type { Arena } from '../arena';
import { authoringErrands } from '../authoring/commands';
import type { Errand, ErrandJob } from '../cluster/errands';
import { coachErrand } from '../coach/session';
import { drawErrand } from '../labs/store-draws';
import type { Answer } from '../rules/refusal';
import { LANGUAGES } from '../rules/verdicts';
import { loadContext } from '../runs/context';
import { judgeTask, type JudgeJob } from '../runs/jobs';
import { tryErrand } from '../runs/try';
import type { Sandbox } from '../sandbox/types';
import { warmUpErrand } from '../tournaments/warm-up';
import { judge, OUR_FAULT, record } from './judge';

/** Every errand that a node without a sandbox may hand to the queue. */
const ERRANDS: Errand<never, Answer>[] = [drawErrand, tryErrand, coachErrand, warmUpErrand, ...authoringErrands];

/** A job that this many workers have failed to finish may be what stops them. */
const MAX_WORKERS_A_JOB = 8;

export function taskList(arena: Arena, sandbox: Sandbox): TaskList {
  const judgeQueued: Task = async (payload, { job }) => {
    const { submissionId, drawId } = payload as JudgeJob;
    const [found] = await arena.db
      .select({
        runId: submissions.runId,
        language: submissions.language,
        code: submissions.code,
        verdict: judgings.verdict,
      })
      .from(submissions)
      .leftJoin(judgings, and(eq(judgings.submissionId, submissions.id), eq(judgings.drawId, drawId)))
      .where(eq(submissions.id, submissionId));
    const context = found && !found.verdict && (await loadContext(arena, found.runId));
    if (!context) return;
    const submission = {
      ...found,
      submissionId,
      drawId,
      tournamentId: context.run.tournamentId,
      userIds: context.userIds,
      background: drawId !== context.run.drawId,
    };
    if (job.attempts > MAX_WORKERS_A_JOB) await record(arena, sandbox, submission, OUR_FAULT, false);
    else await judge(arena, sandbox, submission, job.attempts);
  };

  const runErrand: Task = async (payload) => {
    const { errandId, name, input } = payload as ErrandJob;
    const result = await ERRANDS.find((errand) => errand.name === name)
      ?.run(arena, sandbox, JSON.parse(input) as never)
      .catch((error: unknown) => apologise(arena, name, error));
    arena.signals.send({
      kind: 'errand',
      errandId,
      result: result ?? apologise(arena, name, new Error('No such errand')),
    });
  };

  const languages = LANGUAGES.filter((language) => sandbox.status().languages[language].available);
  return { errand: runErrand, ...Object.fromEntries(languages.map((language) => [judgeTask(language), judgeQueued])) };
}

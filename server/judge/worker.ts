import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { availableParallelism } from 'node:os';
import { Logger, run, type WorkerEvents } from 'graphile-worker';
import type { Arena, LocalJudge } from '../arena';
import { repeat } from '../cluster/repeat';
import type { Sandbox } from '../sandbox/types';
import { judge } from './judge';
import { taskList } from './tasks';

/** The sandbox decides what runs when; the queue only has to keep it supplied, whatever is looping in it. */
const QUEUE_SLOTS = 1_024;

/** Frees the held jobs whose holder has died or let go. */
async function freeAbandonedJobs({ db }: Arena): Promise<void> {
  await db.$client`
    select count(*) from graphile_worker.reschedule_jobs(
      array(select id from graphile_worker.jobs
            where run_at > now() + interval '30 days' and created_at < now() - interval '2 seconds'
              and not exists (select from nodes where jsonb_exists(flags, judge ->> 'hold'))),
      run_at => now())`;
}

/**
 * Makes this node a judge, until the returned function has let the work under way finish. `ownsSubmissions` says that
 * it takes submissions as well, and so mostly judges jobs that it holds.
 */
export async function startJudging(
  arena: Arena,
  sandbox: Sandbox,
  databaseUrl: string,
  ownsSubmissions: boolean,
): Promise<() => Promise<void>> {
  const underWay = new Set<Promise<void>>();
  let hold = randomUUID();
  let queuePool: string | null = null;

  const local: LocalJudge = {
    hold(language) {
      const othersCouldHelp = underWay.size >= 4 * availableParallelism() && arena.nodes.judges().length > 1;
      return sandbox.status().languages[language].available && !othersCouldHelp ? hold : null;
    },
    judge(submission) {
      const work = judge(arena, sandbox, submission, true)
        .catch((error: unknown) => {
          arena.log.warn({ err: error, submissionId: submission.submissionId }, 'left a submission to the queue');
          local.letGo();
        })
        .finally(() => underWay.delete(work));
      underWay.add(work);
    },
    letGo() {
      hold = randomUUID();
    },
  };

  const events: WorkerEvents = new EventEmitter();
  events.on('pool:create', ({ workerPool }) => void (queuePool = workerPool.id));
  arena.nodes.self.judge = () => ({ hold, queuePool, sandbox: sandbox.status() });
  const runner = await run({
    connectionString: databaseUrl,
    maxPoolSize: 3,
    concurrency: QUEUE_SLOTS,
    pollInterval: 500,
    noHandleSignals: true,
    events,
    parsedCronItems: [],
    taskList: taskList(arena, sandbox),
    logger: new Logger(() => (level, message) => void (level === 'error' && arena.log.warn({ queue: true }, message))),
    preset: {
      worker: {
        // Every new job rouses the queue, a held one too, so a node that holds its own looks less often.
        localQueue: {
          size: 16,
          ...(ownsSubmissions && { refetchDelay: { durationMs: 100, maxAbortThreshold: Infinity } }),
        },
        completeJobBatchDelay: 50,
      },
    },
  });
  await arena.nodes.beat();
  Object.assign(arena, { sandbox, judge: local });
  const stopFreeing = repeat(arena.log, 'free abandoned jobs', 1_000, () => freeAbandonedJobs(arena));

  return async () => {
    arena.judge = null;
    await Promise.all([stopFreeing(), runner.stop(), ...underWay]);
  };
}

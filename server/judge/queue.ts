import { EventEmitter } from 'node:events';
import { Logger, run, type TaskList, type WorkerEvents } from 'graphile-worker';
import type { Arena } from '../arena';

/** The sandbox decides what runs when; the queue only has to keep it supplied, whatever is looping in it. */
const QUEUE_SLOTS = 1_024;

/** A pool of graphile-worker's, taking jobs from the queue. */
export interface QueuePool {
  id: string | null;
  /** A pool that has lost the database at the wrong moment stops for good, or forgets jobs that it has locked. */
  suspect: boolean;
  /** Lets the jobs under way finish. */
  stop(): Promise<void>;
}

export async function startPool(
  arena: Arena,
  databaseUrl: string,
  taskList: TaskList,
  holdsItsOwn: boolean,
): Promise<QueuePool> {
  const pool: QueuePool = { id: null, suspect: false, stop: () => runner.stop().catch(() => undefined) };
  const events: WorkerEvents = new EventEmitter();
  events.on('pool:create', ({ workerPool }) => void (pool.id = workerPool.id));
  const runner = await run({
    connectionString: databaseUrl,
    maxPoolSize: 3,
    concurrency: QUEUE_SLOTS,
    pollInterval: 500,
    noHandleSignals: true,
    events,
    parsedCronItems: [],
    taskList,
    logger: new Logger(() => (level, message, details) => {
      if (level !== 'error') return;
      arena.log.warn({ queue: true }, message);
      // One job's failure says nothing about the pool.
      if (!details?.failure) pool.suspect = true;
    }),
    preset: {
      worker: {
        // Every new job rouses the queue, a held one too, so a node that holds its own looks less often.
        localQueue: {
          size: 16,
          ...(holdsItsOwn && { refetchDelay: { durationMs: 100, maxAbortThreshold: Infinity } }),
        },
        completeJobBatchDelay: 50,
      },
    },
  });
  const ended = (): void => void (pool.suspect = true);
  runner.promise.then(ended, ended);
  return pool;
}

/** Frees the jobs that no living judge answers for: those held by one that died or let go, and those locked by a lost pool. */
export async function freeAbandonedJobs({ db }: Arena): Promise<void> {
  await db.$client`
    select count(*), graphile_worker.force_unlock_workers(array(
      select distinct locked_by from graphile_worker.jobs
      where locked_at < now() - interval '2 seconds' and not exists (select from nodes where judge ->> 'queuePool' = locked_by)))
    from graphile_worker.reschedule_jobs(
      array(select id from graphile_worker.jobs
            where run_at > now() + interval '30 days' and created_at < now() - interval '2 seconds'
              and not exists (select from nodes where jsonb_exists(flags, judge ->> 'hold'))),
      run_at => now())`;
}

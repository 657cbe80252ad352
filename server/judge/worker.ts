import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { Arena, LocalJudge } from '../arena';
import { repeat } from '../cluster/repeat';
import type { Sandbox } from '../sandbox/types';
import { judge } from './judge';
import { freeAbandonedJobs, startPool, type QueuePool } from './queue';
import { taskList } from './tasks';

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

  const local: LocalJudge = {
    hold(language) {
      const othersCouldHelp = underWay.size >= 4 * availableParallelism() && arena.nodes.judges().length > 1;
      return sandbox.status().languages[language].available && !othersCouldHelp ? hold : null;
    },
    judge(submission) {
      const work = judge(arena, sandbox, submission, 0)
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

  const newPool = (): Promise<QueuePool> => startPool(arena, databaseUrl, taskList(arena, sandbox), ownsSubmissions);
  let pool = await newPool();
  arena.nodes.self.judge = () => ({ hold, queuePool: pool.id, sandbox: sandbox.status() });
  await arena.nodes.beat();
  Object.assign(arena, { sandbox, judge: local });

  const stopTending = repeat(arena.log, 'tend the queue', 1_000, async () => {
    await freeAbandonedJobs(arena);
    if (!pool.suspect) return;
    const old = pool;
    pool = await newPool();
    void old.stop();
  });

  return async () => {
    arena.judge = null;
    await stopTending();
    await Promise.all([pool.stop(), ...underWay]);
  };
}

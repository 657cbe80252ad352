import { LANGUAGES, type Language } from '../rules/verdicts';
import { outcomeOfCall, outcomeOfJob } from './outcome';
import { createPythonPools } from './python/pools';
import { createQuickJsPool } from './quickjs/pool';
import { createScheduler } from './scheduler';
import { selfTestJob } from './self-test';
import { callTask, predictTask } from './tasks';
import type { Job, LanguageStatus, Outcome, Sandbox, SandboxStatus } from './types';

export interface SandboxOptions {
  /** An interpreter that has numpy. Without one Python is off, and `pythonProblem` says why. */
  python: string | undefined;
  pythonProblem?: string;
  /** The languages that `run` accepts; by default all. `call` works regardless. */
  languages?: Language[];
}

/** Resolves once each language has passed its self-test or has been turned off with a reason. */
export async function createSandbox(options: SandboxOptions): Promise<Sandbox> {
  const scheduler = createScheduler();
  const quickJs = createQuickJsPool();
  const python = createPythonPools(options.python ?? '');
  let packages: SandboxStatus['packages'] = [];

  async function run(job: Job): Promise<Outcome> {
    const pool = job.language === 'python' ? await python.poolFor(job.packages) : quickJs;
    return outcomeOfJob(await scheduler.submit(predictTask(pool, job)), job);
  }

  async function describePython(): Promise<LanguageStatus> {
    if (process.platform !== 'linux') throw new Error('Python submissions can only be confined on Linux.');
    if (!options.python) throw new Error(options.pythonProblem ?? 'No Python with numpy was found.');
    const { versions, confinement, installed } = await python.describe();
    packages = installed;
    return { available: true, versions, confinement };
  }

  async function start(language: Language): Promise<LanguageStatus> {
    if (!(options.languages ?? LANGUAGES).includes(language)) {
      return { available: false, reason: 'This language is turned off.' };
    }
    try {
      const status = language === 'python' ? await describePython() : quickJs.describe();
      const outcome = await run(selfTestJob(language));
      if (outcome.verdict !== 'ok') throw new Error(`The sandbox failed its self-test: ${outcome.error}`);
      return status;
    } catch (error) {
      if (language === 'python') await python.close();
      return { available: false, reason: (error as Error).message };
    }
  }

  const [pythonStatus, javascriptStatus] = await Promise.all([start('python'), start('javascript')]);
  const status: SandboxStatus = {
    languages: { python: pythonStatus, javascript: javascriptStatus },
    packages: pythonStatus.available ? packages : [],
  };

  return {
    status: () => status,
    load: scheduler.load,
    async run(job) {
      const language = status.languages[job.language];
      if (!language.available) throw new Error(`Cannot run ${job.language}: ${language.reason}`);
      return run({ ...job, packages: job.packages.filter((name) => status.packages.includes(name)) });
    },
    call: async (code, name, args, limits) =>
      outcomeOfCall(await scheduler.submit(callTask(quickJs, code, name, args, limits)), limits),
    async close() {
      scheduler.close();
      await Promise.all([python.close(), quickJs.close()]);
    },
  };
}

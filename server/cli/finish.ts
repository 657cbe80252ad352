import { remoteArena } from '../remote/client';
import { choosePlace, pulledPlace } from '../remote/folder';
import { currentLogin } from '../remote/login';
import { describeGrade, report } from '../remote/report';

/** `holdout finish`: on a run that has ended, it only prints the result. */
export async function finish(name: string, options: { tournament?: string; json?: boolean }): Promise<void> {
  const isFolder = name === '.' || (await pulledPlace(name)) !== undefined;
  const place = await choosePlace(isFolder ? name : '.', { ...options, ...(!isFolder && { lab: name }) });
  const arena = remoteArena(await currentLogin());
  const [{ lab }, current] = await Promise.all([arena.call('lab:get', place), arena.call('run:current', place)]);
  if (!current.run) throw new Error(`You have no run of ${place.lab} to finish.`);
  const { id: runId, live, final, published } = (await arena.call('run:finish', { runId: current.run.id })).run;
  report(options, { runId, live, final, published }, [
    'Your run has ended.',
    live ? `Live  ${describeGrade(lab.spec, live)}` : 'No submission was scored.',
    final && `Final ${describeGrade(lab.spec, final)}`,
    live && !published && 'The final score appears once the host publishes the results. Run this again then.',
  ]);
}

import { startProcess } from './process';

/** `holdout demo`, with the links that it prints. */
export async function startDemo(minutes: number, settings: Record<string, string> = {}) {
  const demo = await startProcess(settings, ['demo', '--minutes', String(minutes)]);
  const link = (label: string) => new RegExp(`${label} +(http\\S+)`).exec(demo.printed())![1];
  return { ...demo, console: link("Host's console"), projector: link('Projector'), join: link('Play too') };
}

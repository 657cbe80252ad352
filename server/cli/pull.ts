import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { remoteArena } from '../remote/client';
import { addFile, MARKER, pulledPlace, tournamentId } from '../remote/folder';
import { currentLogin } from '../remote/login';
import { report, timeLeft } from '../remote/report';
import { METRICS } from '../rules/metrics';
import { EXTENSIONS } from '../rules/verdicts';
import type { LabView } from '../runs/lab-view';

const OUTCOMES = {
  written: 'written',
  same: 'up to date',
  kept: "kept: it differs from the arena's. Move it away and pull again for a fresh one",
};

function briefOf({ spec, baseline, lesson }: LabView): string {
  const marks = `The starter scores ${baseline}, and ${spec.target} earns all ${spec.points} points.`;
  return `# ${spec.title}\n\nThe metric is ${METRICS[spec.metric].label}. ${marks}\n\n${lesson.brief}\n`;
}

/** `holdout pull`: it starts a clock only when told to, and replaces no file. */
export async function pull(
  slug: string,
  options: { tournament?: string; start?: boolean; out?: string; json?: boolean },
): Promise<void> {
  const tournament = tournamentId(options.tournament) ?? null;
  const place = { lab: slug, tournament };
  const arena = remoteArena(await currentLogin());
  let { lab } = await arena.call('lab:get', place);
  if (!lab.train && !options.start)
    throw new Error('A tournament shows its lab once your clock runs. Add --start when you are ready.');

  // A tournament has rows of its own, so it can't share the folder of a practice run.
  const dir = options.out ?? path.basename(tournament ? `${slug}-${tournament.slice(0, 8)}` : slug);
  const before = await pulledPlace(dir);
  if (before && (before.lab !== slug || before.tournament !== tournament))
    throw new Error(`${dir} holds another lab or tournament. Choose another folder with --out.`);
  await mkdir(dir, { recursive: true });
  await addFile(path.join(dir, MARKER), JSON.stringify(place));

  const run = options.start ? (await arena.call('run:start', place)).run : null;
  if (run) ({ lab } = await arena.call('lab:get', place));
  const query = tournament ? `?tournament=${tournament}` : '';
  const contents = [
    ...lab.spec.languages.map((language) => [`solution${EXTENSIONS[language]}`, lab.starter[language] ?? ''] as const),
    ['brief.md', briefOf(lab)],
    ['train.csv', await arena.download(`/api/labs/${encodeURIComponent(slug)}/train.csv${query}`)],
  ] as const;
  const files = await Promise.all(
    contents.map(async ([name, content]) => ({ name, outcome: await addFile(path.join(dir, name), content) })),
  );
  report(options, { ...place, dir, files, remainingMs: run?.remainingMs ?? null }, [
    `${lab.spec.title} is in ${dir}`,
    ...files.map(({ name, outcome }) => `  ${name.padEnd(12)} ${OUTCOMES[outcome]}`),
    run && `Your clock: ${timeLeft(run)}.`,
    `Next: holdout submit ${path.join(dir, contents[0][0])}`,
  ]);
}

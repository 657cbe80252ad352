import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Feedback } from '../protocol/runs';
import { remoteArena, type Remote } from '../remote/client';
import { choosePlace } from '../remote/folder';
import { currentLogin } from '../remote/login';
import { describeGrade, report, timeLeft } from '../remote/report';
import { readSolution } from './solution';

async function awaitVerdict(arena: Remote, submissionId: string): Promise<Feedback> {
  for (let waitMs = 25; ; waitMs = Math.min(waitMs * 2, 1_000)) {
    await sleep(waitMs);
    const { verdict, score, points, gold, error, line, output } = (await arena.call('submission:get', { submissionId }))
      .submission;
    if (verdict !== 'queued') return { verdict, score, points, gold, error, line, output };
  }
}

/** `holdout submit`: exits with 0 whatever the verdict. */
export async function submit(
  file: string,
  options: { lab?: string; tournament?: string; json?: boolean },
): Promise<void> {
  const solution = await readSolution(file);
  const place = await choosePlace(path.dirname(file), options);
  const arena = remoteArena(await currentLogin());
  const [{ lab }, current] = await Promise.all([arena.call('lab:get', place), arena.call('run:current', place)]);
  // Checked here too, so that a file which can't be played starts no clock.
  if (!lab.spec.languages.includes(solution.language))
    throw new Error(`This lab is played in ${lab.spec.languages.join(' or ')}, and ${file} is ${solution.language}.`);
  if (lab.unavailable[solution.language]) throw new Error(lab.unavailable[solution.language]);

  const underWay = current.run && current.run.phase !== 'over' ? current.run : null;
  const run = underWay ?? (await arena.call('run:start', place)).run;
  const started = run.id !== current.run?.id;
  if (started) console.error(`Started ${current.run ? 'a new' : 'your'} run: ${timeLeft(run)}.`);

  const runId = run.id;
  const { submissionId } = await arena.call('run:submit', { runId, key: randomUUID(), ...solution });
  const feedback = await awaitVerdict(arena, submissionId).catch((cause: Error) => {
    throw new Error(`Your submission was received, but its verdict could not be fetched. ${cause.message}`, { cause });
  });
  const { run: after } = await arena.call('run:get', { runId });
  const { remainingMs, submissionsLeft } = after;
  const { verdict, score, points, gold, error, line, output } = feedback;
  report(options, { runId, submissionId, started, ...feedback, remainingMs, submissionsLeft }, [
    output?.trimEnd(),
    `Verdict: ${verdict}`,
    error && `${line ? `${file}:${line}: ` : ''}${error}`,
    score !== null && points !== null && `Live ${describeGrade(lab.spec, { score, points, gold })}`,
    `Submissions left: ${submissionsLeft}. Clock: ${timeLeft(after)}.`,
  ]);
}

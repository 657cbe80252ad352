import { isDeepStrictEqual } from 'node:util';
import type { Arena } from '../arena';
import type { SignedIn } from '../command';
import type { Comparison, ExperimentRecord } from '../protocol/records';
import { METRICS } from '../rules/metrics';
import { compareScores } from '../rules/points';
import { ok, type Answer } from '../rules/refusal';
import { getRecord } from './record';

/** On fewer live rows than this, the worse of two similar models often scores better. */
const FEW_ROWS = 100;

function obstaclesBetween(a: ExperimentRecord, b: ExperimentRecord): string[] {
  if (a.lab.slug !== b.lab.slug) return ['They are for different labs.'];
  const why =
    a.lab.tournament === b.lab.tournament ? 'the lab’s rows changed between them' : 'each tournament has its own';
  return [
    a.data.fingerprint !== b.data.fingerprint && `They were scored on different draws: ${why}.`,
    a.metric !== b.metric && `One was scored by ${METRICS[a.metric].label}, the other by ${METRICS[b.metric].label}.`,
    ...[a, b].map(
      ({ live }, index) =>
        live.score === null &&
        `The ${index === 0 ? 'first' : 'second'} ${live.verdict === 'queued' ? 'hasn’t been judged yet' : 'failed, so it has no score'}.`,
    ),
  ].filter((obstacle) => obstacle !== false);
}

function cautionsBetween(a: ExperimentRecord, b: ExperimentRecord): string[] {
  const [first, second] = [a.environment, b.environment];
  return [
    first.language !== second.language
      ? 'The languages differ, and so do their random numbers.'
      : !isDeepStrictEqual(first.versions, second.versions) && 'They ran on different language or library versions.',
    a.lab.version !== b.lab.version &&
      `The lab changed from version ${a.lab.version} to ${b.lab.version}. Its rows didn’t, but its points may have.`,
    a.data.rows.live < FEW_ROWS && `With only ${a.data.rows.live} live rows, a small difference may be luck.`,
  ].filter((caution) => caution !== false);
}

function compareRecords(a: ExperimentRecord, b: ExperimentRecord): Comparison {
  const obstacles = obstaclesBetween(a, b);
  if (obstacles.length > 0 || a.live.score === null || b.live.score === null) {
    return { comparable: false, obstacles, cautions: [], better: null };
  }
  const order = compareScores(a.metric, a.live.score, b.live.score);
  const better = order === 0 ? 'neither' : order < 0 ? 'first' : 'second';
  return { comparable: true, obstacles, cautions: cautionsBetween(a, b), better };
}

export async function compareSubmissions(
  arena: Arena,
  caller: SignedIn,
  { submissionId, otherId }: { submissionId: string; otherId: string },
): Promise<Answer<{ first: ExperimentRecord; second: ExperimentRecord; comparison: Comparison }>> {
  const [first, second] = await Promise.all([
    getRecord(arena, caller, { submissionId }),
    getRecord(arena, caller, { submissionId: otherId }),
  ]);
  if (!first.ok) return first;
  if (!second.ok) return second;
  return ok({ first: first.record, second: second.record, comparison: compareRecords(first.record, second.record) });
}

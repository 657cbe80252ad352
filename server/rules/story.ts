import { tieBreakOf, type Contest } from './contest';
import { gradeOn, type Result } from './results';
import { bestResult, compareStandings, standingOf, type Standing } from './standings';

export interface Moment {
  at: number;
  kind: 'first-target' | 'first-gold' | 'new-leader';
  entrantId: string;
  labId: string;
}

export interface Step {
  at: number;
  points: number;
  score: number | null;
}

export interface Story {
  moments: Moment[];
  /** Each contestant's improvements. */
  steps: Map<string, Step[]>;
}

/** Replays a contest's live scores in order of receipt. */
export function storyOf(contest: Contest): Story {
  const tieBreak = tieBreakOf(contest);
  const events = contest.contestants
    .flatMap(({ id, sheets }) =>
      contest.labs.flatMap((lab) => (sheets.get(lab.labId)?.attempts ?? []).map((attempt) => ({ id, lab, attempt }))),
    )
    .sort((a, b) => a.attempt.receivedAt - b.attempt.receivedAt);
  const story: Story = { moments: [], steps: new Map() };
  const bests = new Map<string, Map<string, Result>>();
  const firsts = new Set<string>();
  let leader: Standing | undefined;

  for (const { id, lab, attempt } of events) {
    const graded = gradeOn('live', lab, attempt);
    if (!graded) continue;
    const own = bests.get(id) ?? new Map<string, Result>();
    const [old, result] = [own.get(lab.labId), { ...graded, submissionId: attempt.id, time: attempt.time }];
    if (old && bestResult(lab.marks.metric, [old, result]) === old) continue;
    bests.set(id, own.set(lab.labId, result));

    const standing = standingOf(id, tieBreak, [...own.values()]);
    const moment = { at: attempt.receivedAt, entrantId: id, labId: lab.labId };
    story.steps.set(id, [
      ...(story.steps.get(id) ?? []),
      { at: moment.at, points: standing.points, score: standing.score },
    ]);
    for (const [kind, earned] of [
      ['first-target', result.points === lab.marks.points],
      ['first-gold', result.gold],
    ] as const) {
      if (!earned || firsts.has(kind + lab.labId)) continue;
      firsts.add(kind + lab.labId);
      story.moments.push({ ...moment, kind });
    }
    if (leader?.id === id) leader = standing;
    else if (standing.points > 0 && (!leader || compareStandings(tieBreak, standing, leader) < 0)) {
      leader = standing;
      story.moments.push({ ...moment, kind: 'new-leader' });
    }
  }
  return story;
}

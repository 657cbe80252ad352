import type { ReactNode } from 'react';
import { count, formatClock, formatScore, LANGUAGE_NAMES } from '@/app/_ui/format';
import type { LabView } from '@/server/runs/lab-view';

/** The one sentence about the two held-out sets. */
export function heldOutSentence({ rows }: LabView): string {
  return rows.final === 0
    ? `You are scored on ${count(rows.live, 'held-out row')}; there are too few for a separate final set.`
    : `Each submission is scored at once on ${count(rows.live, 'live row')}, and when the result is published its score on ${count(rows.final, 'final row')} decides your points.`;
}

export function RunRules({ lab }: { lab: LabView }): ReactNode {
  const { spec } = lab;
  const limits = spec.languages.map((language) => {
    const { cpuMs, memoryMb } = spec.limits[language];
    return `${LANGUAGE_NAMES[language]} gets ${cpuMs / 1000} s of CPU and ${memoryMb} MB`;
  });
  const rules: Record<string, ReactNode> = {
    'Your code': (
      <>
        Define <code>predict(train_X, train_y, test_X)</code> and return one number for each test row.{' '}
        {limits.join('; ')}. There is no network and no file access.
      </>
    ),
    'The clock': `The standard time is ${formatClock(lab.limitMs)}. The server keeps it, so closing this page doesn't stop it. If time runs out, the draft that you edited last is submitted for you.`,
    Submissions: `You may score ${count(lab.submissionCap, 'time')} in a run. Your best on the live rows counts, unless you pick another before the end. Try is never counted.`,
    'Live and final': heldOutSentence(lab),
    Points: `The baseline, ${formatScore(lab.baseline)}, is the starter's score and pays nothing. Points rise evenly from there to ${spec.points} at the target, ${formatScore(spec.target)}.${spec.gold === undefined ? '' : ` Gold, at ${formatScore(spec.gold)}, is a badge and adds no points.`}`,
    Runs: lab.tournament
      ? 'You have one run of this lab in this tournament.'
      : 'Play again whenever you like: your best run stands.',
  };
  return (
    <dl className="divide-y text-sm">
      {Object.entries(rules).map(([topic, rule]) => (
        <div key={topic} className="grid gap-x-4 py-3 first:pt-0 sm:grid-cols-[7rem_1fr]">
          <dt className="font-semibold">{topic}</dt>
          <dd className="prose">{rule}</dd>
        </div>
      ))}
    </dl>
  );
}

import Link from 'next/link';
import type { ReactNode } from 'react';
import { LiveBoard } from '@/app/_live/live-board';
import { Difficulty } from '@/app/_ui/difficulty';
import { EmptyState } from '@/app/_ui/empty-state';
import { formatClock, formatPoints, formatScore } from '@/app/_ui/format';
import { Markdown } from '@/app/_ui/markdown';
import { Stat } from '@/app/_ui/page-frame';
import { Tabs } from '@/app/_ui/tabs';
import { METRICS } from '@/server/rules/metrics';
import type { LabView } from '@/server/runs/lab-view';
import { DataPlot } from './data-plot';
import { DataTable } from './data-table';
import { Lesson } from './lesson';
import { heldOutSentence, RunRules } from './run-rules';

function Brief({ lab }: { lab: LabView }): ReactNode {
  if (!lab.train)
    return <EmptyState title="The task is sealed">The brief and the rows appear when your run starts.</EmptyState>;
  return (
    <div className="space-y-4">
      <Markdown>{lab.lesson.brief}</Markdown>
      <DataPlot key={lab.version} />
      <p className="text-sm text-muted">{heldOutSentence(lab)}</p>
    </div>
  );
}

/** The left half of the lab page: everything to read, under any `children`. */
export function TaskPane({
  lab,
  tab,
  children,
}: {
  lab: LabView;
  tab: string | undefined;
  children: ReactNode;
}): ReactNode {
  const { spec, tournament } = lab;
  const { label, higherIsBetter } = METRICS[spec.metric];
  const board = <LiveBoard which={{ lab: lab.slug, tournament: tournament?.id }} />;
  return (
    <div className="flex min-h-0 min-w-0 flex-col">
      {children}
      <div className="space-y-3 px-4 pt-4 pb-2 sm:px-6">
        <div>
          <p className="flex flex-wrap items-center gap-x-3 text-sm text-muted">
            {tournament && (
              <Link href={`/t/${tournament.id}`} prefetch={false} className="link">
                ← {tournament.title}
              </Link>
            )}
            {spec.topic}
            <Difficulty level={spec.difficulty} />
          </p>
          <h1 className="text-2xl wrap-break-word">{spec.title}</h1>
        </div>
        <dl className="flex flex-wrap gap-x-5 gap-y-2 sm:gap-x-8">
          <Stat label={`Target ${label}`}>
            {higherIsBetter ? '≥' : '≤'} {formatScore(spec.target)}
          </Stat>
          <Stat label="Baseline">{formatScore(lab.baseline)}</Stat>
          <Stat label="Time">{formatClock(lab.limitMs)}</Stat>
          <Stat label="Points">{formatPoints(spec.points)}</Stat>
        </dl>
      </div>
      <Tabs
        label="About this lab"
        initial={tab}
        className="flex-1"
        listClassName="px-4 sm:px-6"
        panelClassName="px-4 py-4 sm:px-6 lg:overflow-y-auto"
        tabs={[
          { id: 'task', label: 'Task', content: <Brief lab={lab} /> },
          ...(lab.train ? [{ id: 'rows', label: 'Rows', content: <DataTable /> }] : []),
          { id: 'lesson', label: 'Lesson', content: <Lesson lab={lab} /> },
          { id: 'rules', label: 'Rules', content: <RunRules lab={lab} /> },
          ...(lab.ranked ? [{ id: 'board', label: 'Board', content: board }] : []),
        ]}
      />
    </div>
  );
}

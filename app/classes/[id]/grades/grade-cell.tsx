import Link from 'next/link';
import type { ReactNode } from 'react';
import { Badge } from '@/app/_ui/badge';
import { formatPoints } from '@/app/_ui/format';
import type { Grade, Part } from '@/server/grades/items';

export const STATUS_WORDS: Record<Grade['status'], string> = {
  graded: 'Graded',
  disqualified: 'Disqualified',
  absent: 'Absent',
  excused: 'Excused',
  pending: 'Pending',
  unclaimed: 'No account',
};

export function gradeInWords({ status, points }: Grade): string {
  return status === 'graded' ? formatPoints(points ?? 0) : STATUS_WORDS[status];
}

function Points({ part: { title, points, path } }: { part: Part }): ReactNode {
  if (!path) return <span title={`${title}: nothing was submitted`}>{formatPoints(points)}</span>;
  return (
    <Link href={path} prefetch={false} title={title} className="inline-block min-h-6 min-w-6 link leading-6">
      {formatPoints(points)}
      <span className="sr-only"> on {title}</span>
    </Link>
  );
}

/** A total of several labs is written as its sum, so that each number leads to the work behind it. */
export function GradeCell({ grade: { status, points, parts } }: { grade: Grade }): ReactNode {
  if (status === 'excused') return <Badge tone="accent">Excused</Badge>;
  if (points === null) return <span className="text-muted">{STATUS_WORDS[status]}</span>;
  return (
    <>
      {status === 'disqualified' && <Badge tone="bad">Disqualified</Badge>}
      {parts.some(({ overridden }) => overridden) && <Badge tone="gold">Overridden</Badge>}{' '}
      {parts.map((part, index) => (
        <span key={index} className={parts.length > 1 ? 'text-muted' : 'font-semibold'}>
          {index > 0 && ' + '}
          <Points part={part} />
        </span>
      ))}
      {parts.length > 1 && <span className="font-semibold"> = {formatPoints(points)}</span>}
    </>
  );
}

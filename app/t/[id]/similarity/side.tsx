import Link from 'next/link';
import { Fragment, type ReactNode } from 'react';
import { Badge } from '@/app/_ui/badge';
import { formatScore } from '@/app/_ui/format';
import { LocalTime } from '@/app/_ui/local-time';
import { VerdictBadge } from '@/app/_ui/verdict';
import type { Side as Compared } from '@/server/similarity/compare';
import type { Entry } from '@/server/similarity/report';

export function percent(share: number): string {
  return `${Math.floor(share * 100)}%`;
}

/** One half of a pair: who, their code with the shared parts marked, and when they submitted what. */
export function Side({ side: { id, share, ranges }, entry }: { side: Compared; entry: Entry }): ReactNode {
  const { name, people, code, startedAt, timeline } = entry;
  return (
    <section aria-label={name} className="row-span-3 grid min-w-0 grid-cols-1 grid-rows-subgrid">
      <div>
        <h2 className="text-lg wrap-anywhere">{name}</h2>
        <p className="text-sm wrap-anywhere text-muted">
          {[...people, `${percent(share)} of their own code is shared, and marked`].join(' · ')}
        </p>
      </div>
      <pre tabIndex={0} className="max-h-[32rem] overflow-auto card p-3 text-xs leading-5">
        {ranges.map(([from, to], index) => (
          <Fragment key={from}>
            {code.slice(ranges[index - 1]?.[1], from)}
            <mark className="bg-gold-soft font-semibold text-ink">{code.slice(from, to)}</mark>
          </Fragment>
        ))}
        {code.slice(ranges.at(-1)?.[1])}
      </pre>
      <ol aria-label={`Timeline of ${name}`} className="divide-y self-start card text-sm *:px-3 *:py-2">
        <li className="text-muted">
          Started <LocalTime at={startedAt} seconds />
        </li>
        {timeline.map((submission) => (
          <li key={submission.id} className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <Link href={`/submissions/${submission.id}`} prefetch={false} className="mr-auto link">
              <LocalTime at={submission.receivedAt} seconds />
            </Link>
            {submission.id === id && <Badge tone="gold">Compared</Badge>}
            {submission.score === null ? (
              <VerdictBadge verdict={submission.verdict} />
            ) : (
              <span className="tabular-nums">live score {formatScore(submission.score)}</span>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

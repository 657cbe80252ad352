import type { ReactNode } from 'react';
import { EmptyState } from '@/app/_ui/empty-state';
import { LocalTime } from '@/app/_ui/local-time';
import { Asked } from './asked';
import { useConsole } from './console-context';

export function Log(): ReactNode {
  const { view, tournament } = useConsole();
  return (
    <Asked name="class:log" input={{ classId: view.classId, tournament }} everyMs={5_000}>
      {({ log }) =>
        log.length === 0 ? (
          <EmptyState title="Nothing yet">What staff do in this tournament is kept here.</EmptyState>
        ) : (
          <ol aria-label="Log" className="divide-y card text-sm">
            {log.map(({ id, at, actor, action, subjects }) => (
              <li key={id} className="flex flex-wrap justify-between gap-x-4 px-3 py-2">
                <span className="wrap-anywhere">
                  <bdi className="font-semibold">{actor}</bdi> {action} {subjects.join(', ')}
                </span>
                <span className="text-muted">
                  <LocalTime at={at} />
                </span>
              </li>
            ))}
          </ol>
        )
      }
    </Asked>
  );
}

import type { ReactNode } from 'react';
import { BoardTable } from '@/app/_ui/board-table';
import { EmptyState } from '@/app/_ui/empty-state';
import { rankingRule } from '@/server/rules/standings';
import { useConsole } from './console-context';

export function TrueBoard(): ReactNode {
  const { tournament, version, metric, roster } = useConsole().view;
  const rows = roster
    .flatMap(({ id, name, rank, points, score, golds }) =>
      rank === null || points === null ? [] : [{ id, name, rank, points, score, golds, provisional: false }],
    )
    .sort((a, b) => a.rank - b.rank || a.id.localeCompare(b.id));
  const rule = rankingRule(metric, 'share');
  if (rows.length === 0) return <EmptyState title="No scores yet" />;
  return (
    <div className="space-y-3">
      <p className="text-sm text-muted">Everyone&apos;s live scores, freeze or no freeze. Keep it off the projector.</p>
      <BoardTable board={{ lab: null, tournament, version, metric, rule, entrants: rows.length, rows }} />
      <p className="text-xs text-muted">{rule}</p>
    </div>
  );
}

import type { ReactNode } from 'react';
import type { SetName } from '@/server/labs/rows';
import { Stat } from '../_ui/page-frame';

export function RowCounts({ rows }: { rows: Record<SetName, number> }): ReactNode {
  return (
    <dl className="grid grid-cols-3 gap-3">
      <Stat label="Train">{rows.train.toLocaleString('en')}</Stat>
      <Stat label="Live">{rows.live.toLocaleString('en')}</Stat>
      <Stat label="Final">{rows.final.toLocaleString('en')}</Stat>
    </dl>
  );
}

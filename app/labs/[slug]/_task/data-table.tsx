'use client';

import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_ui/button';
import { count } from '@/app/_ui/format';
import { Table, Td, Th } from '@/app/_ui/table';
import { useLab } from '../lab-context';

const PAGE_ROWS = 100;

/** Enough digits to tell values apart, without the tail that binary fractions leave. */
function formatCell(value: number | null): string {
  return value === null ? 'missing' : String(Number(value.toPrecision(8)));
}

export function DataTable(): ReactNode {
  const { spec, train, rows } = useLab().lab;
  const [limit, setLimit] = useState(PAGE_ROWS);
  if (!train) return null;
  const thinned = train.y.length < rows.train;
  return (
    <div className="space-y-3">
      <p className="text-sm text-muted">
        {thinned ? `An even sample of ${count(train.y.length, 'row')}. Your code gets all ` : 'Your code gets these '}
        {count(rows.train, 'row')} as <code>train_X</code>, and the last column as <code>train_y</code>.
      </p>
      <Table label="Training rows" className="max-h-[60dvh] [&_td]:py-1">
        <thead>
          <tr>
            {!thinned && <Th numeric>Row</Th>}
            {[...spec.features, spec.label].map((name, column) => (
              <Th key={column} numeric>
                {name}
              </Th>
            ))}
          </tr>
        </thead>
        <tbody>
          {train.y.slice(0, limit).map((label, row) => (
            <tr key={row}>
              {!thinned && (
                <Td numeric className="text-muted">
                  {row + 1}
                </Td>
              )}
              {train.x[row]?.map((value, column) => (
                <Td key={column} numeric className={value === null ? 'text-muted italic' : ''}>
                  {formatCell(value)}
                </Td>
              ))}
              <Td numeric className="font-semibold">
                {formatCell(label)}{' '}
                {spec.classes && <span className="font-normal text-muted">{spec.classes[label]}</span>}
              </Td>
            </tr>
          ))}
        </tbody>
      </Table>
      {limit < train.y.length && (
        <Button size="sm" onClick={() => setLimit(limit + PAGE_ROWS)}>
          Show more rows
        </Button>
      )}
    </div>
  );
}

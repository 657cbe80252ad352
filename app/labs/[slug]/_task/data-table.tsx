'use client';

import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_ui/button';
import { count } from '@/app/_ui/format';
import { Table, Td, Th } from '@/app/_ui/table';
import { trainCsvPath } from '@/server/rules/addresses';
import { useLab } from '../lab-context';

const PAGE_ROWS = 100;

const MAX_DECIMALS = 6;

/** Every value of a column gets as many decimals as its longest needs, so that the points line up. */
function columnFormat(values: (number | null | undefined)[]): (value: number | null) => string {
  const decimals = Math.max(...values.map((value) => String(value).split('.')[1]?.length ?? 0));
  const tiny = values.some((value) => value && Math.abs(value) < 1e-4);
  return (value) =>
    value === null
      ? 'missing'
      : tiny
        ? value.toPrecision(MAX_DECIMALS)
        : value.toFixed(Math.min(decimals, MAX_DECIMALS));
}

export function DataTable(): ReactNode {
  const { slug, spec, train, rows, tournament } = useLab().lab;
  const [limit, setLimit] = useState(PAGE_ROWS);
  if (!train) return null;
  const formats = spec.features.map((_, column) => columnFormat(train.x.map((row) => row[column])));
  const formatLabel = columnFormat(train.y);
  const thinned = train.y.length < rows.train;
  return (
    <div className="space-y-3">
      <p className="text-sm text-muted">
        {thinned ? `An even sample of ${count(train.y.length, 'row')}. Your code gets all ` : 'Your code gets these '}
        {count(rows.train, 'row')} as <code>train_X</code>, and the last column as <code>train_y</code>.{' '}
        <a href={trainCsvPath(slug, tournament?.id)} download className="link">
          Download them as CSV
        </a>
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
                  {formats[column]?.(value)}
                </Td>
              ))}
              <Td numeric className="font-semibold">
                {formatLabel(label)}{' '}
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

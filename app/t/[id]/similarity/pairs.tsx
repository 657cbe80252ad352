'use client';

import { useState, type ReactNode } from 'react';
import { count } from '@/app/_ui/format';
import type { Report } from '@/server/similarity/report';
import { percent, Side } from './side';

export function Pairs({ report: { pairs, entries, more } }: { report: Report }): ReactNode {
  const [chosen, setChosen] = useState(0);
  const pair = pairs[chosen] ?? pairs[0]!;
  return (
    <>
      <section className="space-y-2">
        <h2 className="text-xl">{more ? `The ${pairs.length} closest pairs` : count(pairs.length, 'pair')}</h2>
        <ul aria-label="Pairs" className="max-h-56 divide-y overflow-y-auto card text-sm">
          {pairs.map(({ sides, others }, index) => (
            <li key={index}>
              <button
                type="button"
                aria-pressed={index === chosen}
                onClick={() => setChosen(index)}
                className="flex w-full flex-wrap gap-x-6 border-l-4 border-transparent px-3 py-2.5 text-left -outline-offset-2 hover:bg-sunken aria-pressed:border-accent"
              >
                <span className="mr-auto font-medium wrap-anywhere">
                  <bdi>{entries[sides[0].id]?.name}</bdi> and <bdi>{entries[sides[1].id]?.name}</bdi>
                </span>
                <span className="text-muted">
                  {others > 0 ? `Also in ${count(others, 'other')}` : 'Only these two'}
                </span>
                <span className="tabular-nums">{sides.map(({ share }) => percent(share)).join(' and ')} shared</span>
              </button>
            </li>
          ))}
        </ul>
      </section>
      <div className="grid gap-x-6 gap-y-3 md:grid-cols-2">
        {pair.sides.map((side) => (
          <Side key={side.id} side={side} entry={entries[side.id]!} />
        ))}
      </div>
    </>
  );
}

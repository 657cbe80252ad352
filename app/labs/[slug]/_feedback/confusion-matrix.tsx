import type { ReactNode } from 'react';
import { Table, Td, Th } from '@/app/_ui/table';
import { nameOfClass } from '../_task/classes';
import { useLab } from '../lab-context';

export function ConfusionMatrix({ counts }: { counts: number[][] }): ReactNode {
  const { spec } = useLab().lab;
  return (
    <Table label="Confusion matrix: a row for each actual class, a column for each predicted one">
      <thead>
        <tr>
          <Th>Actual ↓ Predicted →</Th>
          {counts.map((_, predicted) => (
            <Th key={predicted} numeric>
              {nameOfClass(spec, predicted)}
            </Th>
          ))}
        </tr>
      </thead>
      <tbody>
        {counts.map((row, actual) => {
          const total = row.reduce((sum, rows) => sum + rows, 0) || 1;
          return (
            <tr key={actual}>
              <Th scope="row" className="static!">
                {nameOfClass(spec, actual)}
              </Th>
              {row.map((rows, predicted) => (
                <Td
                  key={predicted}
                  numeric
                  className={predicted === actual ? 'font-semibold' : ''}
                  style={{
                    background: `color-mix(in oklab, var(--color-${predicted === actual ? 'good' : 'bad'}) ${Math.round((35 * rows) / total)}%, transparent)`,
                  }}
                >
                  {rows}
                </Td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

import type { ReactNode } from 'react';
import type { ColumnUse } from '@/server/protocol/authoring';
import { Badge } from '../../_ui/badge';
import { Table, Td, Th } from '../../_ui/table';
import { Choice, worded } from './choice';
import type { Importing } from './use-import';

const USES: Record<ColumnUse, string> = { number: 'Number', category: 'Category', date: 'Date', drop: 'Leave out' };

export function ColumnTable({ importing: { preview, choices, treat } }: { importing: Importing }): ReactNode {
  const { table, selection, lab } = preview ?? {};
  return (
    <Table label="Columns" className="max-h-160">
      <thead>
        <tr>
          <Th>Column</Th>
          <Th className="w-36 min-w-36">Use</Th>
          <Th numeric>Missing</Th>
          <Th>Becomes</Th>
        </tr>
      </thead>
      <tbody>
        {table?.columns.map(({ name, index, examples, missing }) => {
          const origin = lab?.origins.find(({ column }) => column === name);
          const chosen = choices.columns?.find(({ column }) => column === name)?.use as ColumnUse | undefined;
          const isLabel = name === selection?.label;
          return (
            <tr key={name}>
              <Td className="py-1.5!">
                <div className="font-medium">{name}</div>
                <div className="max-w-40 truncate text-xs text-muted sm:max-w-64">{examples.join(' · ')}</div>
              </Td>
              <Td className="py-1.5!">
                {isLabel ? (
                  <Badge tone="accent">Label</Badge>
                ) : (
                  <Choice
                    label={`Use of ${name}`}
                    hideLabel
                    value={chosen ?? selection?.uses[index]}
                    options={worded(USES)}
                    onChange={(use) => treat([name], use)}
                  />
                )}
              </Td>
              <Td numeric>{missing > 0 ? missing.toLocaleString('en') : ''}</Td>
              <Td className="min-w-48 text-xs text-muted">
                {isLabel && lab?.classes?.map((each, number) => `${number} for ${each}`).join(', ')}
                {origin && origin.features.length > 1
                  ? `1 or 0 for each of ${origin.features.join(', ')}`
                  : origin?.note}
              </Td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

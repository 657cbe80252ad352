import type { ReactNode } from 'react';
import { Table, Td, Th } from '../../_ui/table';
import { Choice, named, worded } from './choice';
import { TypedChoice } from './typed-choice';
import type { Importing } from './use-import';

const SEPARATORS = { comma: 'Comma', semicolon: 'Semicolon', tab: 'Tab', bar: 'Bar', space: 'Spaces' };

function list(text: string): string[] {
  return text.split(',').flatMap((item) => item.trim() || []);
}

/** The top of the file as it was split into cells, and each guess behind that. */
export function Reading({ importing: { preview, choices, choose } }: { importing: Importing }): ReactNode {
  const { file, table } = preview ?? {};
  const format = file?.format;
  const headerRow = choices.headerRow ?? table?.headerRow;
  const width = Math.max(0, ...(file?.top.map(({ cells }) => cells.length) ?? []));
  return (
    <>
      {file && (
        <Table label="The first rows of the file">
          <thead className="sr-only">
            <tr>
              <Th>Row</Th>
              <Th colSpan={width}>Cells</Th>
            </tr>
          </thead>
          <tbody className="whitespace-nowrap tabular-nums">
            {file.top.map(({ number, cells }) => (
              <tr key={number} className={number === headerRow ? 'bg-sunken font-semibold' : ''}>
                <Td className="w-0 py-1! text-xs text-muted">{number}</Td>
                {Array.from({ length: width }, (_, column) => (
                  <Td key={column} className="py-1!">
                    {cells[column]}
                  </Td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        {format?.kind === 'xlsx' ? (
          <Choice
            label="Sheet"
            value={format.sheet}
            options={named(format.sheets)}
            onChange={(sheet) => choose({ sheet })}
          />
        ) : (
          <>
            <Choice
              label="Separator"
              value={choices.separator ?? format?.separator}
              options={worded(SEPARATORS)}
              onChange={(separator) => choose({ separator })}
            />
            <TypedChoice
              label="Encoding"
              value={choices.encoding ?? format?.encoding ?? ''}
              onCommit={(text) => choose({ encoding: text || undefined })}
            />
          </>
        )}
        <TypedChoice
          label="Header row (0 for none)"
          type="number"
          min={0}
          value={String(headerRow ?? '')}
          onCommit={(text) => choose({ headerRow: text ? Number(text) : undefined })}
        />
        <Choice
          label="Decimal mark"
          unset="Not clear from the file"
          value={choices.decimal ?? table?.decimal}
          options={worded({ point: 'Point: 1.5', comma: 'Comma: 1,5' })}
          onChange={(decimal) => choose({ decimal })}
        />
        {table?.columns.some(({ holds }) => holds === 'date') && (
          <Choice
            label="Order of dates"
            unset="As the dates show"
            value={choices.dateOrder}
            options={worded({ 'day-first': 'Day first', 'month-first': 'Month first' })}
            onChange={(dateOrder) => choose({ dateOrder })}
          />
        )}
        <TypedChoice
          label="Also missing"
          placeholder="-999, unknown"
          value={choices.missing?.join(', ') ?? ''}
          onCommit={(text) => choose({ missing: list(text) })}
        />
        <TypedChoice
          label="Rows to leave out"
          placeholder="2, 17"
          value={choices.skipRows?.join(', ') ?? ''}
          onCommit={(text) => choose({ skipRows: list(text).map(Number) })}
        />
      </div>
    </>
  );
}

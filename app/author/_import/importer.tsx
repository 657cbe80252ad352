import { FileSpreadsheet, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '@/server/rules/limits';
import { Button } from '../../_ui/button';
import { Loading } from '../../_ui/empty-state';
import { count } from '../../_ui/format';
import { Notice } from '../../_ui/notice';
import { Section } from '../../_ui/page-frame';
import { FileButton } from '@/app/_ui/file-button';
import { RowCounts } from '../row-counts';
import { ColumnTable } from './column-table';
import { forScreen } from './message';
import { Notes } from './notes';
import { Reading } from './reading';
import { Task } from './task';
import type { Importing } from './use-import';

function DropZone({ importing: { upload, uploading, problem } }: { importing: Importing }): ReactNode {
  return (
    <div className="space-y-3">
      <div
        className="flex flex-col items-center gap-2 rounded-xl border border-dashed border-edge px-6 py-12 text-center"
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          if (event.dataTransfer.files[0]) void upload('data', event.dataTransfer.files[0]);
        }}
      >
        <FileSpreadsheet className="size-8 text-muted" />
        <p className="font-display text-lg font-semibold">Drop a table here</p>
        <p className="max-w-md text-sm text-muted">
          CSV, TSV, space-aligned text or .xlsx, just as it was saved. Up to {LIMITS.uploadBytes / 2 ** 20} MB and{' '}
          {count(LIMITS.uploadRows, 'row')}.
        </p>
        <FileButton
          variant="primary"
          className="mt-2"
          busy={uploading !== null}
          onFile={(file) => upload('data', file)}
        >
          Choose a file
        </FileButton>
      </div>
      <Notice tone="bad">{problem}</Notice>
    </div>
  );
}

function Outcome({ importing: { preview, problem, treat } }: { importing: Importing }): ReactNode {
  const lab = preview?.lab;
  const columnsOf = (features: string[]): string[] =>
    lab?.origins
      .filter((origin) => origin.features.some((name) => features.includes(name)))
      .map(({ column }) => column) ?? [];
  return (
    <>
      <Notice tone="bad">{problem && forScreen(problem)}</Notice>
      {lab && <RowCounts rows={lab.split} />}
      {lab?.leaks.map(({ features, message }) => (
        <Notice key={message} tone="gold">
          <p>{message}</p>
          <Button size="sm" className="mt-2" onClick={() => treat(columnsOf(features), 'drop')}>
            Leave {features.length > 1 ? 'them' : 'it'} out
          </Button>
        </Notice>
      ))}
      <Notes notes={preview?.warnings ?? []} />
    </>
  );
}

/** From choosing a file to its preview. The children end the summary, with the button that acts on it. */
export function Importer(props: { importing: Importing; isCorrection?: boolean; children: ReactNode }): ReactNode {
  const { importing, isCorrection = false, children } = props;
  const { files, preview, problem, isReading, upload, uploading } = importing;
  if (!files.data) return <DropZone importing={importing} />;
  if (!preview && !problem) return <Loading>Reading {files.data.name}…</Loading>;
  const { table } = preview ?? {};
  return (
    <div className="grid items-start gap-8 lg:grid-cols-[minmax(0,1fr)_20rem]">
      <div className="min-w-0 space-y-8">
        {table && (
          <Section title="The task">
            <Task importing={importing} isCorrection={isCorrection} />
          </Section>
        )}
        <Section
          title="The file"
          lead={
            <span className="wrap-anywhere">
              {files.data.name}
              {table &&
                `: ${count(table.rows, 'row')}, ${count(table.columns.length, 'column')}, ${count(table.missingCells, 'missing cell')}`}
            </span>
          }
          actions={
            <FileButton size="sm" busy={uploading === 'data'} onFile={(file) => upload('data', file)}>
              Choose another
            </FileButton>
          }
        >
          <Reading importing={importing} />
        </Section>
        {table && (
          <Section title="The columns">
            <ColumnTable importing={importing} />
          </Section>
        )}
      </div>
      <section aria-label="Summary" aria-busy={isReading} className="min-w-0 space-y-4 card p-5 lg:sticky lg:top-4">
        <h2 className="flex items-center gap-2 text-xl">
          {isCorrection ? 'The correction' : 'The lab'}
          {isReading && <LoaderCircle aria-label="Reading" className="size-4 animate-spin text-muted" />}
        </h2>
        <Outcome importing={importing} />
        {children}
      </section>
    </div>
  );
}

import type { ReactNode } from 'react';
import { METRIC_NAMES, METRICS } from '@/server/rules/metrics';
import { Button } from '../../_ui/button';
import { FileButton } from '@/app/_ui/file-button';
import { Choice, named, worded } from './choice';
import { TypedChoice } from './typed-choice';
import type { Importing } from './use-import';

const SPLITS = { random: 'At random', stratified: 'Stratified by the label', time: 'By time' };
const GAPS = { fill: 'Fill with the training median', nan: 'Pass on as NaN' };
const SHARED_ROWS = { keep: 'Keep both files as they are', drop: 'Take them out of training' };

function SplitChoices({ importing }: { importing: Importing }): ReactNode {
  const { preview, choices, choose, files } = importing;
  const { lab, table } = preview ?? {};
  if (files.test) {
    return (
      <Choice
        label="Rows in both files"
        value={choices.sharedRows ?? 'keep'}
        options={worded(SHARED_ROWS)}
        onChange={(sharedRows) => choose({ sharedRows })}
      />
    );
  }
  const split = choices.split ?? (lab && lab.method in SPLITS ? (lab.method as keyof typeof SPLITS) : undefined);
  const times = table?.columns.filter(({ holds }) => holds !== 'category').map(({ name }) => name) ?? [];
  return (
    <>
      <Choice
        label="Split"
        unset="As the file suggests"
        value={split}
        options={worded(SPLITS)}
        onChange={(split) => choose({ split })}
      />
      {split === 'time' && (
        <Choice
          label="Time column"
          value={choices.timeColumn ?? lab?.timeColumn}
          options={named(times)}
          onChange={(timeColumn) => choose({ timeColumn })}
        />
      )}
      <TypedChoice
        label="Held out (%)"
        type="number"
        min={1}
        max={90}
        value={String(choices.heldOutPercent ?? 30)}
        onCommit={(text) => choose({ heldOutPercent: text ? Number(text) : undefined })}
      />
    </>
  );
}

/** What to predict, how it is scored and which rows are held out. A correction keeps the lab's split. */
export function Task({ importing, isCorrection }: { importing: Importing; isCorrection: boolean }): ReactNode {
  const { preview, choices, choose, files, upload, uploading, removeTestFile } = importing;
  const { lab, table, selection } = preview ?? {};
  return (
    <>
      <div className="grid gap-3 sm:grid-cols-3">
        <Choice
          label="Label to predict"
          value={choices.label ?? selection?.label}
          options={named(table?.columns.map(({ name }) => name) ?? [])}
          onChange={(label) => choose({ label, metric: undefined })}
        />
        {!isCorrection && (
          <>
            <Choice
              label="Metric"
              value={choices.metric ?? lab?.metric}
              options={METRIC_NAMES.map((name) => [name, `${METRICS[name].label} (${METRICS[name].task})`])}
              onChange={(metric) => choose({ metric })}
            />
            <SplitChoices importing={importing} />
          </>
        )}
        {Boolean(table?.missingCells) && (
          <Choice
            label="Missing values"
            value={choices.gaps ?? lab?.gaps}
            options={worded(GAPS)}
            onChange={(gaps) => choose({ gaps })}
          />
        )}
      </div>
      <div className="flex flex-wrap items-center gap-2 text-sm text-muted">
        {files.test ? (
          <>
            <span className="min-w-0 wrap-break-word">Test file: {files.test.name}</span>
            <Button size="sm" onClick={removeTestFile}>
              Remove
            </Button>
          </>
        ) : (
          <FileButton size="sm" busy={uploading === 'test'} onFile={(file) => upload('test', file)}>
            Add a separate test file
          </FileButton>
        )}
      </div>
    </>
  );
}

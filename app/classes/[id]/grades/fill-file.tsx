import { FileSpreadsheet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { NO_ANSWER } from '@/app/_live/no-answer';
import { postBytes, type Query } from '@/app/_live/upload';
import { Button } from '@/app/_ui/button';
import { Dialog } from '@/app/_ui/dialog';
import { CheckField, Field, SelectField } from '@/app/_ui/field';
import { FileButton } from '@/app/_ui/file-button';
import { Notice } from '@/app/_ui/notice';
import type { Item } from '@/server/grades/items';
import type { Refusal } from '@/server/rules/refusal';
import { EncodingField } from '../encoding-field';
import { useFilePreview } from '../use-file-preview';
import { FillPreview } from './fill-preview';

type Choices = { item: string; column?: string; outOf?: string; absentAsZero?: boolean; encoding?: string };

/** Resolves to why it failed, or to null. */
async function download(route: string, query: Query, file: File, name: string): Promise<string | null> {
  const response = await postBytes(route, query, file);
  if (!response.ok) return ((await response.json()) as Refusal).message;
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return null;
}

export function FillFile({ classId, items }: { classId: string; items: Item[] }): ReactNode {
  const route = `/api/classes/${classId}/grades/fill`;
  const latest = items.findLast(({ kind }) => kind === 'tournament') ?? items[0]!;
  const [open, setOpen] = useState(false);
  const [item, setItem] = useState(latest.id);
  const [saving, setSaving] = useState<{ busy?: true; error?: string | null }>({});
  const { file, choices, preview, error, busy, pick, choose, clear } = useFilePreview<'grades:fill-preview', Choices>(
    `${route}/preview`,
    { item },
  );
  const stated = preview?.columns.find(({ number }) => number === preview.column)?.outOf;

  function close(): void {
    setOpen(false);
    setSaving({});
    clear();
  }

  async function save(): Promise<void> {
    if (!file || !preview) return;
    setSaving({ busy: true });
    setSaving({ error: await download(route, choices, file, preview.fileName).catch(() => NO_ANSWER.message) });
  }

  return (
    <>
      <Button variant="primary" onClick={() => setOpen(true)}>
        <FileSpreadsheet /> Fill an LMS file
      </Button>
      <Dialog wide open={open} onClose={close} title="Fill an LMS file">
        <div className="space-y-4">
          <p className="text-sm text-muted">
            Export your gradebook from Canvas, Moodle, Blackboard or Google Classroom. You get the same file back with
            one column filled in.
          </p>
          <div className="grid items-end gap-3 sm:grid-cols-2">
            <SelectField
              label="Grades of"
              value={item}
              onChange={({ target }) => {
                setItem(target.value);
                choose({ item: target.value, column: undefined, outOf: undefined });
              }}
            >
              {items.map(({ id, title, state }) => (
                <option key={id} value={id}>
                  {title}
                  {state === 'unpublished' && ' (not published)'}
                </option>
              ))}
            </SelectField>
            <FileButton busy={busy && !preview} onFile={(picked) => pick(picked, { item })} className="min-w-0">
              <span className="max-w-60 truncate">{file ? `${file.name}: choose another` : 'Choose the file'}</span>
            </FileButton>
            {preview && (
              <>
                <SelectField
                  label="Column to fill"
                  value={choices.column ?? preview.column ?? ''}
                  onChange={({ target }) => choose({ column: target.value, outOf: undefined })}
                >
                  <option value="" disabled>
                    Choose…
                  </option>
                  {preview.columns.map(({ number, title }) => (
                    <option key={number} value={number}>
                      {title}
                    </option>
                  ))}
                </SelectField>
                <Field
                  key={`${item} ${preview.column}`}
                  label="Out of"
                  type="number"
                  min={0.01}
                  step="any"
                  defaultValue={choices.outOf}
                  disabled={preview.column === null}
                  placeholder={stated ? `${stated}, from the file` : "The column's maximum"}
                  onChange={({ target }) =>
                    choose({ outOf: target.validity.valid ? target.value || undefined : undefined })
                  }
                />
                <EncodingField encoding={preview.encoding} onChange={(encoding) => choose({ encoding })} />
              </>
            )}
          </div>
          {preview && (
            <>
              <CheckField
                label="Give absent students 0"
                hint="Otherwise their cells stay as they are."
                checked={choices.absentAsZero ?? false}
                onChange={({ target }) => choose({ absentAsZero: target.checked })}
              />
              <FillPreview {...preview} />
            </>
          )}
          <Notice tone="bad">{error ?? saving.error}</Notice>
          <div className="flex justify-end gap-2">
            <Button onClick={close}>Done</Button>
            <Button
              variant="primary"
              disabled={!preview?.column || !preview.outOf}
              busy={busy || saving.busy}
              onClick={save}
            >
              Download the filled file
            </Button>
          </div>
        </div>
      </Dialog>
    </>
  );
}

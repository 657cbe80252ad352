import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { upload } from '@/app/_live/upload';
import { Badge } from '@/app/_ui/badge';
import { Button } from '@/app/_ui/button';
import { Dialog } from '@/app/_ui/dialog';
import { Loading } from '@/app/_ui/empty-state';
import { CheckField } from '@/app/_ui/field';
import { FileButton } from '@/app/_ui/file-button';
import { count } from '@/app/_ui/format';
import { Notice } from '@/app/_ui/notice';
import type { Changes } from '@/server/grades/roster/import';
import { EncodingField } from '../encoding-field';
import { useFilePreview } from '../use-file-preview';
import { idsOf, Named } from './person';

type Choices = { addOnly: boolean; encoding?: string };

function Group({ title, people }: { title: string; people: Changes['added'] }): ReactNode {
  return (
    <section aria-label={title} className="min-w-0 space-y-1.5">
      <h3 className="font-semibold">
        {people.length} {title.toLowerCase()}
      </h3>
      {people.length > 0 && (
        <ul tabIndex={0} className="max-h-64 divide-y overflow-y-auto card text-sm">
          {people.map((person) => (
            <li key={person.id} className="px-3 py-1.5">
              <Named name={person.name} detail={idsOf(person)} />
              {person.claimed && <Badge tone="accent">Claimed</Badge>}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function ImportRoster({ classId, onImported }: { classId: string; onImported: () => Promise<void> }): ReactNode {
  const route = `/api/classes/${classId}/roster`;
  const { file, choices, preview, error, busy, pick, choose, clear } = useFilePreview<'roster:preview', Choices>(
    `${route}/preview`,
    { addOnly: false },
  );
  const [saving, setSaving] = useState<{ busy?: true; error?: string }>({});
  const skipped = preview?.skippedRows ?? [];

  function open(picked: File): void {
    setSaving({});
    void pick(picked, { addOnly: false });
  }

  async function save(): Promise<void> {
    if (!file) return;
    setSaving({ busy: true });
    const answer = await upload<'roster:import'>(route, choices, file);
    if (!answer.ok) return setSaving({ error: answer.message });
    await onImported();
    clear();
  }

  return (
    <>
      <FileButton variant="primary" onFile={open}>
        <Upload /> Import a roster
      </FileButton>
      <Dialog wide open={file !== null} onClose={clear} title="Import a roster">
        <div className="space-y-4">
          {busy && !preview && <Loading>Reading the file…</Loading>}
          {preview && (
            <>
              <p className="text-sm wrap-anywhere text-muted">
                {file?.name} is read as {preview.lms ? `a ${preview.lms} export` : 'a plain list'}.{' '}
                {skipped.length > 0 &&
                  `Passed over as points, test students or repeats: ${count(skipped.length, 'row')} (${skipped.slice(0, 12).join(', ')}${skipped.length > 12 ? '…' : ''}).`}
              </p>
              <EncodingField encoding={preview.encoding} onChange={(encoding) => choose({ encoding })} />
              <div className="grid gap-4 sm:grid-cols-3">
                <Group title="Added" people={preview.added} />
                <Group title="Kept" people={preview.kept} />
                <Group title="Dropped" people={preview.dropped} />
              </div>
              {(preview.dropped.length > 0 || choices.addOnly || busy) && (
                <CheckField
                  label="Drop nobody"
                  hint="For a file with only part of the class. Dropped students keep their account, claim and work anyway."
                  checked={choices.addOnly}
                  onChange={({ target }) => choose({ addOnly: target.checked })}
                />
              )}
            </>
          )}
          <Notice tone="bad">{error ?? saving.error}</Notice>
          <div className="flex justify-end gap-2">
            <Button onClick={clear}>Cancel</Button>
            <Button variant="primary" disabled={!preview} busy={busy || saving.busy} onClick={save}>
              Import
            </Button>
          </div>
        </div>
      </Dialog>
    </>
  );
}

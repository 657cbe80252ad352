'use client';

import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import type { Answer } from '@/server/rules/refusal';
import { send } from '../_live/socket';
import { Button } from '../_ui/button';
import { SelectField } from '../_ui/field';
import { Notice } from '../_ui/notice';
import { FileButton } from '@/app/_ui/file-button';
import { PATIENCE_MS } from './patience';
import { postFile } from './post-file';

export function OtherSources({ bundled }: { bundled: { slug: string; title: string }[] }): ReactNode {
  const router = useRouter();
  const [lab, setLab] = useState(bundled[0]?.slug ?? '');
  const [state, setState] = useState<{ busy?: 'copy' | 'zip'; error?: string }>({});

  async function open(busy: 'copy' | 'zip', adding: Promise<Answer<{ slug: string }>>): Promise<void> {
    setState({ busy });
    const added = await adding;
    if (added.ok) router.push(`/author/edit/${added.slug}`);
    else setState({ error: added.message });
  }

  return (
    <>
      <div className="grid gap-3 sm:grid-cols-2">
        <div className="flex flex-col justify-between gap-3 card p-4">
          <p className="text-sm text-muted">
            A copy of a bundled lab gets new secret rows. Its solutions are public, so change it before you grade with
            it.
          </p>
          <div className="flex gap-2">
            <SelectField
              label="Bundled lab"
              hideLabel
              className="flex-1"
              value={lab}
              onChange={({ target }) => setLab(target.value)}
            >
              {bundled.map(({ slug, title }) => (
                <option key={slug} value={slug}>
                  {title}
                </option>
              ))}
            </SelectField>
            <Button
              busy={state.busy === 'copy'}
              onClick={() => open('copy', send('author:copy', { lab }, PATIENCE_MS))}
            >
              Copy
            </Button>
          </div>
        </div>
        <div className="flex flex-col justify-between gap-3 card p-4">
          <p className="text-sm text-muted">A zip of a lab folder, from another arena or from your own repository.</p>
          <FileButton
            accept=".zip"
            busy={state.busy === 'zip'}
            onFile={(file) => open('zip', postFile('author:import', file))}
          >
            Import a zip
          </FileButton>
        </div>
      </div>
      <Notice tone="bad">{state.error}</Notice>
    </>
  );
}

'use client';

import { useRouter } from 'next/navigation';
import { useState, useTransition, type ReactNode } from 'react';
import { useCommand } from '../../_live/hooks';
import { Button } from '../../_ui/button';
import { Field } from '../../_ui/field';
import { Notice } from '../../_ui/notice';
import { Importer } from '../_import/importer';
import { useImport } from '../_import/use-import';
import { PackagesField } from '../packages-field';
import { PATIENCE_MS } from '../patience';

export function NewLab({ hasPackages }: { hasPackages: boolean }): ReactNode {
  const router = useRouter();
  const importing = useImport();
  const create = useCommand('author:create', PATIENCE_MS);
  const [isLeaving, leave] = useTransition();
  const [title, setTitle] = useState<string>();
  const [packages, setPackages] = useState(false);
  const { ready } = importing;

  async function createLab(): Promise<void> {
    const created =
      ready &&
      (await create.run({ ...ready, choices: { ...ready.choices, title: title?.trim() || undefined, packages } }));
    if (created) leave(() => router.push(`/author/edit/${created.slug}`));
  }

  return (
    <Importer importing={importing}>
      <Field
        label="Title"
        maxLength={120}
        value={title ?? importing.files.data?.title ?? ''}
        onChange={({ target }) => setTitle(target.value)}
      />
      <PackagesField available={hasPackages} checked={packages} onChange={setPackages} />
      <Notice tone="bad">{create.error}</Notice>
      <Button
        variant="primary"
        className="w-full"
        disabled={!ready}
        busy={create.busy || isLeaving}
        onClick={createLab}
      >
        Create lab
      </Button>
      <p className="text-xs text-muted">
        It stays private. A reference solution is written and run to propose the target.
      </p>
    </Importer>
  );
}

import type { ReactNode } from 'react';
import type { OwnLab } from '@/server/authoring/view';
import { useCommand } from '../../../_live/hooks';
import { Button } from '../../../_ui/button';
import { Notice } from '../../../_ui/notice';
import { Importer } from '../../_import/importer';
import { Notes } from '../../_import/notes';
import { useImport } from '../../_import/use-import';
import { PATIENCE_MS } from '../../patience';

export function DataTab({
  lab,
  isChanged,
  onSaved,
}: {
  lab: OwnLab;
  isChanged: boolean;
  onSaved: (lab: OwnLab) => void;
}): ReactNode {
  const importing = useImport(lab.slug, { missing: lab.missing });
  const replace = useCommand('author:replace-data', PATIENCE_MS);
  const { ready } = importing;

  async function replaceData(): Promise<void> {
    const saved = ready && (await replace.run({ ...ready, lab: lab.slug, revision: lab.revision }));
    if (saved) onSaved(saved.lab);
  }

  return (
    <div className="space-y-5">
      {!importing.files.data && (
        <>
          <Notes notes={lab.notes} />
          <p className="max-w-3xl text-sm">
            To correct the data or change its columns, upload the whole file again. Each row keeps its set and its
            place, so no row that players have seen is ever held out.
          </p>
        </>
      )}
      <Importer importing={importing} isCorrection>
        {isChanged && <Notice>Save or discard your other changes first.</Notice>}
        <Notice tone="bad">{replace.error}</Notice>
        <Button
          variant="primary"
          className="w-full"
          disabled={!ready || isChanged}
          busy={replace.busy}
          onClick={replaceData}
        >
          Replace the data
        </Button>
      </Importer>
    </div>
  );
}

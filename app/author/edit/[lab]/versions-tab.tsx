import { Download, Upload } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import type { OwnLab } from '@/server/authoring/view';
import { METRICS } from '@/server/rules/metrics';
import { useCommand } from '../../../_live/hooks';
import { Badge } from '../../../_ui/badge';
import { Button, buttonClass } from '../../../_ui/button';
import { ConfirmDialog } from '../../../_ui/dialog';
import { FileButton } from '../../../_ui/file-button';
import { formatScore } from '../../../_ui/format';
import { LocalTime } from '../../../_ui/local-time';
import { Notice } from '../../../_ui/notice';
import { Table, Td, Th } from '../../../_ui/table';

interface VersionsTabProps {
  lab: OwnLab;
  isChanged: boolean;
  isImporting: boolean;
  onZip: (file: File) => void;
  onDeleted: () => void;
}

export function VersionsTab({ lab, isChanged, isImporting, onZip, onDeleted }: VersionsTabProps): ReactNode {
  const router = useRouter();
  const remove = useCommand('author:delete');
  const [isAsking, setAsking] = useState(false);

  async function deleteLab(): Promise<void> {
    if (!(await remove.run({ lab: lab.slug }))) return;
    onDeleted();
    router.push('/author');
  }

  return (
    <div className="max-w-3xl space-y-4">
      <p className="text-sm text-muted">
        Each save that passes its check is a new version. Results and tournaments keep the version that they began with.
      </p>
      <Table label="Versions">
        <thead>
          <tr>
            <Th>Version</Th>
            <Th>Saved</Th>
            <Th>Title</Th>
            <Th numeric>Target</Th>
          </tr>
        </thead>
        <tbody>
          {lab.versions.map(({ number, savedAt, title, metric, target }) => (
            <tr key={number}>
              <Td className="whitespace-nowrap">
                {number} {number === lab.version && <Badge tone="accent">Current</Badge>}
              </Td>
              <Td className="whitespace-nowrap">
                <LocalTime at={savedAt} />
              </Td>
              <Td>{title}</Td>
              <Td numeric>
                {METRICS[metric].label} {formatScore(target)}
              </Td>
            </tr>
          ))}
        </tbody>
      </Table>
      <div className="flex flex-wrap items-center gap-2">
        <a href={`/api/author/labs/${lab.slug}/zip`} download className={buttonClass()}>
          <Download /> Export as a zip
        </a>
        <FileButton accept=".zip" disabled={isChanged || lab.isPending} busy={isImporting} onFile={onZip}>
          <Upload /> New version from a zip
        </FileButton>
        <Button variant="danger" disabled={lab.isPlayed} onClick={() => setAsking(true)}>
          Delete lab
        </Button>
      </div>
      <p className="text-xs text-muted">
        The zip holds the held-out labels, so keep it from students.
        {(isChanged || lab.isPending) && ' To import one, first save or discard your changes.'}
        {lab.isPlayed && " A lab that has been played, or is in a tournament, can't be deleted."}
      </p>
      <ConfirmDialog
        open={isAsking}
        onClose={() => setAsking(false)}
        title="Delete this lab?"
        confirm="Delete lab"
        danger
        busy={remove.busy}
        onConfirm={deleteLab}
      >
        <p>Its data and every version go for good.</p>
        <Notice tone="bad">{remove.error}</Notice>
      </ConfirmDialog>
    </div>
  );
}

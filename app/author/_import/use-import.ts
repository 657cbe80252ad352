import { useEffect, useRef, useState } from 'react';
import type { CommandAnswer } from '@/server/api/commands';
import type { Preview } from '@/server/labs/import/import-table';
import type { ColumnUse, ImportChoices } from '@/server/protocol/authoring';
import { send } from '../../_live/socket';
import { PATIENCE_MS } from '../patience';
import { postFile } from '../post-file';

type FileRole = 'data' | 'test';

interface Source {
  uploadId: string;
  testUploadId: string | undefined;
  choices: ImportChoices;
}

export interface Importing {
  files: Partial<Record<FileRole, { uploadId: string; name: string; title: string }>>;
  uploading: FileRole | null;
  upload: (role: FileRole, file: File) => Promise<void>;
  removeTestFile: () => void;
  choices: ImportChoices;
  choose: (changes: ImportChoices) => void;
  treat: (columns: string[], use: ColumnUse) => void;
  /** The latest, which lags behind the choices while `isReading`. */
  preview: Preview | undefined;
  isReading: boolean;
  problem: string | null;
  /** What to make the lab from, once the preview shows that it can be. */
  ready: Source | null;
}

/** Choices that name the columns of one way of reading the file. */
const BY_COLUMN = { label: undefined, columns: undefined, timeColumn: undefined, metric: undefined };

/** An upload, its choices and their preview. `lab` is the lab whose data it corrects. */
export function useImport(lab?: string, initial: ImportChoices = {}): Importing {
  const [files, setFiles] = useState<Importing['files']>({});
  const [sending, setSending] = useState<{ role?: FileRole; error?: string }>({});
  const [choices, setChoices] = useState(initial);
  const [shown, setShown] = useState<{ request: string; answer: CommandAnswer<'author:preview'>; preview?: Preview }>();
  const source = files.data && { uploadId: files.data.uploadId, testUploadId: files.test?.uploadId, choices };
  const request = source && JSON.stringify({ ...source, lab });

  // One preview at a time: a large file takes seconds, and choices made meanwhile need only their last preview.
  const previous = useRef(Promise.resolve());
  useEffect(() => {
    let isWanted = true;
    previous.current = previous.current.then(async () => {
      if (!isWanted || !request) return;
      const answer = await send('author:preview', JSON.parse(request), PATIENCE_MS);
      if (isWanted) setShown((last) => ({ request, answer, preview: answer.ok ? answer.preview : last?.preview }));
    });
    return () => void (isWanted = false);
  }, [request]);

  async function upload(role: FileRole, file: File): Promise<void> {
    setSending({ role });
    const uploaded = await postFile('author:upload', file);
    setSending(uploaded.ok ? {} : { error: uploaded.message });
    if (!uploaded.ok) return;
    // The same name is the same file after mending, for which the choices still hold.
    if (role === 'data' && file.name !== files.data?.name) setChoices(initial);
    setFiles((before) => ({ ...before, [role]: { ...uploaded, name: file.name } }));
  }

  function choose(changes: ImportChoices): void {
    const isReadAnew = ['sheet', 'separator', 'encoding', 'headerRow'].some((name) => name in changes);
    setChoices((before) => ({ ...before, ...(isReadAnew && BY_COLUMN), ...changes }));
  }

  const isReading = request !== shown?.request;
  const answer = shown?.answer;
  const problem = answer ? (answer.ok ? answer.problem : answer.message) : null;
  return {
    ...{ files, upload, choices, choose, isReading },
    uploading: sending.role ?? null,
    removeTestFile: () => setFiles(({ data }) => ({ data })),
    treat(columns, use) {
      const others = choices.columns?.filter(({ column }) => !columns.includes(column)) ?? [];
      choose({ columns: [...others, ...columns.map((column) => ({ column, use }))] });
    },
    preview: shown?.preview,
    problem: sending.error ?? problem,
    ready: source && !isReading && !problem && !sending.role ? source : null,
  };
}

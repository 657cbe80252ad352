'use client';

import { Upload } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useConnection } from '@/app/_live/hooks';
import { send } from '@/app/_live/socket';
import { Badge } from '@/app/_ui/badge';
import { Button, buttonClass } from '@/app/_ui/button';
import { Notice } from '@/app/_ui/notice';
import { Section } from '@/app/_ui/page-frame';
import type { ClassCompletion } from '@/server/checkpoints/completion';
import { CHECKPOINT_LIMITS } from '@/server/rules/limits';

type Row = ClassCompletion['checkpoints'][number] & { started: number; completed: number };

function FileButton(props: { className: string; onPick: (file: File) => void; children: ReactNode }): ReactNode {
  return (
    <label className={`${props.className} cursor-pointer outline-offset-2 outline-accent has-focus-visible:outline-2`}>
      {props.children}
      <input
        type="file"
        accept=".yaml,.yml,.txt"
        className="sr-only"
        onChange={({ target }) => {
          if (target.files?.[0]) props.onPick(target.files[0]);
          // So that the same file can be picked again after it has been corrected.
          target.value = '';
        }}
      />
    </label>
  );
}

export function Catalogue(props: { classId: string; rows: Row[]; students: number; mayEdit: boolean }): ReactNode {
  const { classId, rows, students, mayEdit } = props;
  const router = useRouter();
  const [news, setNews] = useState<{ tone: 'neutral' | 'good' | 'bad'; text: string } | null>(null);
  useConnection();

  async function upload(file: File, replace?: string): Promise<void> {
    setNews({ tone: 'neutral', text: `Checking ${file.name}…` });
    // One byte past the limit is enough for the server to refuse it.
    const bytes = new Uint8Array(await file.slice(0, CHECKPOINT_LIMITS.fileBytes + 1).arrayBuffer());
    const answer = await send('checkpoint:upload', { classId, file: bytes, replace });
    if (!answer.ok) return setNews({ tone: 'bad', text: `${file.name} was not accepted.\n${answer.message}` });
    const outcome = replace
      ? 'is replaced. Attempts already started keep their questions'
      : "is on your students' learning path";
    setNews({ tone: 'good', text: `"${answer.title}" ${outcome}.` });
    router.refresh();
  }

  async function withdraw({ id, withdrawn }: Row): Promise<void> {
    const answer = await send('checkpoint:withdraw', { classId, checkpoint: id, withdrawn: !withdrawn });
    setNews(answer.ok ? null : { tone: 'bad', text: answer.message });
    if (answer.ok) router.refresh();
  }

  const quiet = buttonClass({ variant: 'ghost', size: 'sm' });
  return (
    <Section
      title="Checkpoints"
      lead={`Untimed reviews on the learning path.${mayEdit ? ' To write your own, download one and edit it.' : ''}`}
      actions={
        mayEdit && (
          <FileButton className={buttonClass({ variant: 'primary' })} onPick={upload}>
            <Upload /> Add a checkpoint
          </FileButton>
        )
      }
    >
      <Notice tone={news?.tone}>{news && <span className="whitespace-pre-line">{news.text}</span>}</Notice>
      <ul aria-label="Checkpoints" className="divide-y card">
        {rows.map((row) => (
          <li key={row.id} className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 px-4 py-3">
            <div className="min-w-0">
              <h3 className="font-display text-lg font-semibold wrap-break-word">
                {row.title} {!row.bundled && <Badge>{row.withdrawn ? 'Withdrawn' : 'This class'}</Badge>}
              </h3>
              <p className="text-sm text-muted">
                {row.completed} of {students} completed, {row.started - row.completed} under way
              </p>
            </div>
            <div className="flex flex-wrap items-center gap-1">
              {mayEdit && !row.bundled && (
                <>
                  <FileButton className={quiet} onPick={(file) => upload(file, row.id)}>
                    Replace
                  </FileButton>
                  <Button variant="ghost" size="sm" onClick={() => withdraw(row)}>
                    {row.withdrawn ? 'Offer again' : 'Withdraw'}
                  </Button>
                </>
              )}
              {mayEdit && (
                <a href={`/api/classes/${classId}/checkpoints/${row.id}/file`} className={quiet}>
                  Download
                </a>
              )}
              {!row.withdrawn && (
                <Link href={`/checkpoints/${row.id}`} prefetch={false} className={quiet}>
                  Try it
                </Link>
              )}
              <Link
                href={`/classes/${classId}/checkpoints/${row.id}`}
                prefetch={false}
                className={buttonClass({ size: 'sm' })}
              >
                Results
              </Link>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

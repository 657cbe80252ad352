import { useState, type ReactNode } from 'react';
import { LANGUAGE_NAMES } from '@/app/_ui/format';
import { Reveal } from '@/app/_ui/reveal';
import { SubmissionList } from '@/app/labs/[slug]/_feedback/submission-list';
import type { EntrantLab } from '@/server/tournaments/console';
import { useConsole } from './console-context';
import { Code, SubmissionViewer } from './submission-viewer';

/** One entrant's submissions and drafts on one lab. */
export function EntrantWork({ work: { slug, run, drafts } }: { work: EntrantLab }): ReactNode {
  const { view, now } = useConsole();
  const [openId, setOpenId] = useState<string | null>(null);
  return (
    <div className="space-y-2">
      <h3 className="font-semibold">{view.labs.find((lab) => lab.slug === slug)?.title}</h3>
      {run ? (
        <SubmissionList run={run} submissions={run.submissions} onOpen={setOpenId} />
      ) : (
        <p className="text-sm text-muted">Not started.</p>
      )}
      {drafts.map(({ handle, language, code, editedAt }) => (
        <Reveal
          key={handle + language}
          title={`${handle}'s ${LANGUAGE_NAMES[language]} draft`}
          note={now - editedAt < 60_000 ? 'edited just now' : `edited ${Math.floor((now - editedAt) / 60_000)} min ago`}
        >
          <Code code={code} language={language} />
        </Reveal>
      ))}
      <SubmissionViewer submissionId={openId} onClose={() => setOpenId(null)} />
    </div>
  );
}

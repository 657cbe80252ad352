import { useState, type ReactNode } from 'react';
import { ButtonLink } from '@/app/_ui/button';
import { CopyField } from '@/app/_ui/copy-field';
import { count, LANGUAGE_NAMES } from '@/app/_ui/format';
import { Notice } from '@/app/_ui/notice';
import { useOrigin } from '@/app/_ui/origin';
import { Stat } from '@/app/_ui/page-frame';
import { LANGUAGES } from '@/server/rules/verdicts';
import { ActionButton } from './actions';
import { useConsole } from './console-context';
import { SubmissionViewer } from './submission-viewer';

const SLOW_QUEUE_SECONDS = 15;

function Card({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="space-y-2 card p-4 text-sm">
      <h2 className="text-base">{title}</h2>
      {children}
    </section>
  );
}

function CommonErrors(): ReactNode {
  const { errors } = useConsole().view;
  const [openId, setOpenId] = useState<string | null>(null);
  return (
    <Card title="Commonest errors">
      {errors.length === 0 && <p className="text-muted">Nobody&apos;s latest submission has failed.</p>}
      {errors.map(({ message, entrants, submissionId }) => (
        <button
          key={message}
          type="button"
          onClick={() => setOpenId(submissionId)}
          className="block w-full rounded-lg bg-paper p-2 text-left hover:bg-sunken"
        >
          <code className="line-clamp-3 text-xs wrap-anywhere">{message}</code>
          <span className="text-xs text-muted">
            {count(entrants, 'entrant')} · <span className="link">see an example</span>
          </span>
        </button>
      ))}
      <SubmissionViewer submissionId={openId} onClose={() => setOpenId(null)} />
    </Card>
  );
}

function Health(): ReactNode {
  const { judges, languages, jobs, oldestSeconds } = useConsole().view.health;
  const missing = LANGUAGES.filter((language) => !languages.includes(language)).map((one) => LANGUAGE_NAMES[one]);
  const trouble =
    missing.length > 0
      ? `No judge can run ${missing.join(' or ')} now.`
      : oldestSeconds >= SLOW_QUEUE_SECONDS && 'Scores are slow. Time in the queue costs players nothing.';
  return (
    <Card title="Judging">
      <dl className="flex justify-between gap-3">
        <Stat label="Judges">{judges}</Stat>
        <Stat label="Queued">{jobs}</Stat>
        <Stat label="Oldest">{oldestSeconds} s</Stat>
      </dl>
      <Notice tone="gold">{trouble}</Notice>
    </Card>
  );
}

function Rehearsal(): ReactNode {
  const { view, tournament } = useConsole();
  return (
    <Card title="Rehearsal">
      <p className="text-muted">Play as a student, on your own clock and outside the results.</p>
      <div className="flex flex-wrap gap-2">
        <ActionButton size="sm" order={['tournament:rehearse', { rehearsing: !view.rehearsing }]}>
          {view.rehearsing ? 'End it' : 'Rehearse'}
        </ActionButton>
        {view.rehearsing && (
          <ButtonLink size="sm" href={`/t/${tournament}`}>
            Go to the rehearsal
          </ButtonLink>
        )}
      </div>
    </Card>
  );
}

export function Sidebar(): ReactNode {
  const { view, tournament } = useConsole();
  const origin = useOrigin();
  return (
    <div className="space-y-4">
      {view.phase !== 'lobby' && <CommonErrors />}
      <Health />
      <Card title="Spectators">
        <CopyField label="Anyone with this link can watch" value={`${origin}/t/${tournament}/watch`} />
      </Card>
      <Rehearsal />
    </div>
  );
}

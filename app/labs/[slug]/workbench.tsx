'use client';

import { lazy, Suspense, useRef, useState, type ReactNode } from 'react';
import { Badge } from '@/app/_ui/badge';
import { Editor, type EditorHandle } from '@/app/_ui/editor/editor';
import { EmptyState } from '@/app/_ui/empty-state';
import { Tabs } from '@/app/_ui/tabs';
import { EditorBar } from './_drafts/editor-bar';
import { useDrafts } from './_drafts/use-drafts';
import { History } from './_feedback/history';
import { LatestScore } from './_feedback/latest-score';
import { ScoreScale } from './_feedback/score-scale';
import { TryPanel } from './_feedback/try-panel';
import { ActionBar } from './_run/action-bar';
import { ResultScreen } from './_run/result-screen';
import { RunBar } from './_run/run-bar';
import { useLeaveWarning } from './_run/use-leave-warning';
import { useStart } from './_run/use-start';
import { useSubmit } from './_run/use-submit';
import { useTry } from './_run/use-try';
import { useLab } from './lab-context';

const SignInDialog = lazy(() => import('./_run/sign-in-dialog'));

/** The right half of the lab page: clock, editor and feedback. */
export function Workbench({ preferredLanguage }: { preferredLanguage: string | undefined }): ReactNode {
  const { lab, account, run, submissions } = useLab();
  const editor = useRef<EditorHandle>(null);
  const [tab, setTab] = useState('score');
  const [dismissedRunId, setDismissedRunId] = useState<string>();
  const drafts = useDrafts(preferredLanguage);
  const [outbox, trial] = [useSubmit(), useTry()];
  // On a phone, focusing the editor would scroll past the brief and raise the keyboard.
  const starter = useStart(() => matchMedia('(pointer: coarse)').matches || focusEditor());
  const { language, code } = drafts;

  function focusEditor(line?: number): void {
    if (run?.phase === 'over') setDismissedRunId(run.id);
    // The editor may only be mounted by the render that this causes.
    requestAnimationFrame(() => editor.current?.focus(line));
  }

  const running = run?.phase === 'running';
  const unsaved = Object.values(drafts.drafts).some(({ savedAt }) => savedAt === null);
  useLeaveWarning(running || unsaved || outbox.sending !== null);
  const scoredLine =
    outbox.last?.code === code ? submissions.find(({ id }) => id === outbox.last?.submissionId)?.line : undefined;
  const triedLine = trial.last?.code === code ? trial.last.line : undefined;

  const editing = (
    <>
      <EditorBar drafts={drafts} />
      <Editor
        ref={editor}
        label="Your code"
        language={language}
        value={code}
        onChange={drafts.edit}
        readOnly={!account}
        errorLine={tab === 'try' ? triedLine : scoredLine}
        className="h-80 lg:h-auto lg:flex-1"
      />
      <ActionBar
        canScore={running}
        canTry={account !== null && (running || !lab.tournament)}
        scoring={outbox.sending !== null}
        trying={trial.busy}
        onScore={(note) => {
          setTab('score');
          return outbox.submit({ language, code, note });
        }}
        onTry={() => {
          setTab('try');
          void trial.run({ language, code });
        }}
      />
    </>
  );
  const instead =
    run?.phase === 'over' && run.id !== dismissedRunId ? (
      <ResultScreen run={run} onEdit={() => focusEditor()} />
    ) : (
      !lab.train && (
        <div className="m-auto p-5">
          <EmptyState title="The editor opens with your run">
            The starter code and the rows arrive when your clock starts.
          </EmptyState>
        </div>
      )
    );

  return (
    <section aria-label="Your run" className="flex min-h-0 min-w-0 flex-col *:bg-surface max-lg:contents lg:border-l">
      <RunBar starter={starter} />
      {instead ? <div className="flex min-h-0 flex-1 flex-col overflow-y-auto">{instead}</div> : editing}
      <ScoreScale />
      <Tabs
        label="Feedback"
        selected={tab}
        onSelect={setTab}
        className={`shrink-0 max-lg:min-h-64 ${tab === 'try' ? 'lg:h-[40dvh] lg:max-h-96' : 'lg:h-[28dvh] lg:max-h-80'}`}
        listClassName="px-4"
        panelClassName="overflow-y-auto px-4 py-3"
        tabs={[
          { id: 'score', label: 'Score', content: <LatestScore outbox={outbox} onLine={focusEditor} /> },
          { id: 'try', label: 'Try', content: <TryPanel trial={trial} code={code} onLine={focusEditor} /> },
          {
            id: 'history',
            label: <>Submissions {submissions.length > 0 && <Badge>{submissions.length}</Badge>}</>,
            content: (
              <History
                onRestore={(submission) => {
                  drafts.edit(submission.code, submission.language);
                  focusEditor();
                }}
              />
            ),
          },
        ]}
      />
      <Suspense>{starter.signingIn && <SignInDialog onClose={starter.cancel} />}</Suspense>
    </section>
  );
}

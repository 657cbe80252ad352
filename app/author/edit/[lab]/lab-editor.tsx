'use client';

import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import type { OwnLab } from '@/server/authoring/view';
import type { Answer } from '@/server/rules/refusal';
import { useConnection } from '../../../_live/hooks';
import { send } from '../../../_live/socket';
import { Badge } from '../../../_ui/badge';
import { Button, ButtonLink } from '../../../_ui/button';
import { ConfirmDialog } from '../../../_ui/dialog';
import { Notice } from '../../../_ui/notice';
import { Page } from '../../../_ui/page-frame';
import { Tabs, type Tab } from '../../../_ui/tabs';
import { BackLink } from '../../back-link';
import { PATIENCE_MS } from '../../patience';
import { postFile } from '../../post-file';
import { VisibilityBadge } from '../../visibility';
import { CheckPanel } from './check-panel';
import { DataTab } from './data-tab';
import { FilesTab } from './files-tab';
import { HostButton } from './host-button';
import { LessonTab } from './lesson-tab';
import { PublishButton, type TaughtClass } from './publish-button';
import { SettingsTab } from './settings-tab';
import { useFiles } from './use-files';
import { VersionsTab } from './versions-tab';

type Step = 'save' | 'check' | 'discard' | 'import';

export function LabEditor({ initial, classes }: { initial: OwnLab; classes: TaughtClass[] }): ReactNode {
  const router = useRouter();
  const [lab, setLab] = useState(initial);
  const [state, setState] = useState<{ busy?: Step; error?: string }>({});
  const [isDiscarding, setDiscarding] = useState(false);
  const isOffline = useConnection() === 'offline';
  const files = useFiles(lab);
  const { changes } = files;
  const isChanged = Object.keys(changes).length > 0;
  const isReady = !isChanged && lab.report?.problems.length === 0;
  const edit = { lab: lab.slug, revision: lab.revision };

  function show(saved: OwnLab): void {
    setLab(saved);
    files.forget(lab.files);
    // Or the browser's Back button would return to the page as it was first loaded.
    router.refresh();
  }

  async function perform(busy: Step, sent: Promise<Answer<{ lab: OwnLab }>>): Promise<void> {
    setState({ busy });
    const answer = await sent;
    setState(answer.ok ? {} : { error: answer.message });
    setDiscarding(false);
    if (!answer.ok) return;
    if (busy !== 'check') files.forget(changes);
    show(answer.lab);
  }

  function discard(): void {
    if (lab.isPending) return void perform('discard', send('author:discard', edit, PATIENCE_MS));
    files.forget(changes);
    setDiscarding(false);
  }

  const tabs: Tab[] = [
    { id: 'settings', label: 'Settings', content: <SettingsTab files={files} hasPackages={lab.hasPackages} /> },
    { id: 'lesson', label: 'Lesson', content: <LessonTab files={files} facts={lab.report?.facts} /> },
    {
      id: 'files',
      label: 'Solutions and files',
      content: <FilesTab files={files} isGenerated={lab.source === 'generated'} />,
    },
    ...(lab.source === 'uploaded'
      ? [
          {
            id: 'data',
            label: 'Data',
            content: <DataTab key={lab.revision} lab={lab} isChanged={isChanged} onSaved={show} />,
          },
        ]
      : []),
    {
      id: 'versions',
      label: 'Versions',
      content: (
        <VersionsTab
          lab={lab}
          isChanged={isChanged}
          isImporting={state.busy === 'import'}
          onZip={(file) => perform('import', postFile('author:import-version', file, edit))}
          onDeleted={() => files.forget(changes)}
        />
      ),
    },
  ];

  return (
    <Page
      above={<BackLink />}
      title={lab.title}
      lead={
        <span className="flex flex-wrap gap-2">
          <VisibilityBadge visibility={lab.visibility} />
          {isOffline && <Badge tone="bad">Offline</Badge>}
          {isChanged && <Badge tone="gold">Unsaved changes</Badge>}
        </span>
      }
      actions={
        <>
          {lab.isPlayable && <ButtonLink href={`/labs/${lab.slug}`}>Open the lab</ButtonLink>}
          {lab.isPlayable && <HostButton slug={lab.slug} classes={classes} isMain={isReady} />}
          <PublishButton lab={lab} classes={classes} isReady={isReady} onPublished={show} />
          <Button
            variant={isChanged ? 'primary' : 'secondary'}
            disabled={!isChanged}
            busy={state.busy === 'save'}
            onClick={() => perform('save', send('author:save', { ...edit, files: changes }, PATIENCE_MS))}
          >
            Save and check
          </Button>
        </>
      }
    >
      <Notice tone="bad">{state.error}</Notice>
      <CheckPanel lab={lab} files={files}>
        <Button
          size="sm"
          busy={state.busy === 'check'}
          onClick={() => perform('check', send('author:check', edit, PATIENCE_MS))}
        >
          Check again
        </Button>
        {(isChanged || lab.isPending) && (
          <Button size="sm" onClick={() => setDiscarding(true)}>
            Discard changes
          </Button>
        )}
      </CheckPanel>
      <Tabs label="Parts of the lab" tabs={tabs} />
      <ConfirmDialog
        open={isDiscarding}
        onClose={() => setDiscarding(false)}
        title="Discard your changes?"
        confirm="Discard"
        danger
        busy={state.busy === 'discard'}
        onConfirm={discard}
      >
        <p>The lab goes back to version {lab.version}.</p>
      </ConfirmDialog>
    </Page>
  );
}

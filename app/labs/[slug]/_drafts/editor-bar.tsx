import { RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_ui/button';
import { ConfirmDialog } from '@/app/_ui/dialog';
import { LANGUAGE_NAMES } from '@/app/_ui/format';
import { Notice } from '@/app/_ui/notice';
import { Segmented } from '@/app/_ui/segmented';
import { useLab } from '../lab-context';
import { SaveStatus } from './save-status';
import type { Drafts } from './use-drafts';

export function EditorBar({ drafts }: { drafts: Drafts }): ReactNode {
  const { lab, account } = useLab();
  const [resetting, setResetting] = useState(false);
  const { language } = drafts;
  const starter = lab.starter[language];
  const options = lab.spec.languages.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));

  function reset(): void {
    drafts.edit(starter ?? '');
    setResetting(false);
  }

  return (
    <div className="shrink-0 space-y-2 px-4 pt-2 pb-1">
      <div className="flex items-center gap-3">
        <Segmented label="Language" options={options} value={language} onChange={drafts.setLanguage} />
        <div className="min-w-0 flex-1">
          {account ? <SaveStatus state={drafts} /> : <p className="text-xs text-muted">Press Start to edit</p>}
        </div>
        <Button
          variant="ghost"
          size="sm"
          disabled={starter === undefined || drafts.code === starter}
          onClick={() => setResetting(true)}
          className="-mr-2"
        >
          <RotateCcw />
          <span className="max-sm:sr-only">Reset</span>
        </Button>
      </div>
      <Notice tone="gold">{lab.unavailable[language]}</Notice>
      <ConfirmDialog
        open={resetting}
        onClose={() => setResetting(false)}
        title="Go back to the starter?"
        confirm="Reset the code"
        danger
        onConfirm={reset}
      >
        <p>The starter replaces your {LANGUAGE_NAMES[language]} draft. Your submissions are kept.</p>
      </ConfirmDialog>
    </div>
  );
}

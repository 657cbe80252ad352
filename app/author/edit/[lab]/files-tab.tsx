import { useState, type ReactNode } from 'react';
import { Button } from '../../../_ui/button';
import { Editor } from '../../../_ui/editor/editor';
import { EmptyState } from '../../../_ui/empty-state';
import { Choice, named } from '../../_import/choice';
import type { Files } from './use-files';

const PURPOSES = {
  reference: 'A solution that reaches the target. Players see it when they practise, and after a tournament.',
  starter: 'What the editor opens with. Its score is the baseline.',
  naive: 'Optional: the tempting mistake that the lab is about. It must miss the hardest mark.',
  lab: 'Every setting, including those that have no field.',
  generator: 'The program that draws the rows.',
};

export function FilesTab({ files, isGenerated }: { files: Files; isGenerated: boolean }): ReactNode {
  const solutions = ['reference', 'starter', 'naive'].flatMap((role) => [`${role}.py`, `${role}.js`]);
  const [name, setName] = useState(solutions.find((each) => files.text(each) !== null) ?? 'reference.py');
  const [role, extension] = name.split('.') as [keyof typeof PURPOSES, string];
  const text = files.text(name);
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-center gap-3">
        <Choice
          label="File"
          hideLabel
          value={name}
          options={named([...solutions, 'lab.yaml', ...(isGenerated ? ['generator.ts'] : [])])}
          onChange={setName}
        />
        <p className="min-w-48 flex-1 text-sm text-muted">{PURPOSES[role]}</p>
        {text !== null && solutions.includes(name) && (
          <Button size="sm" variant="ghost" onClick={() => files.change(name, null)}>
            Remove file
          </Button>
        )}
      </div>
      {text === null ? (
        <EmptyState
          title={`This lab has no ${name}`}
          action={<Button onClick={() => files.change(name, files.text(`starter.${extension}`) ?? '')}>Add it</Button>}
        />
      ) : (
        <div className="overflow-hidden card">
          <Editor
            key={name}
            label={name}
            language={extension === 'py' ? 'python' : extension === 'yaml' ? null : 'javascript'}
            value={text}
            onChange={(code) => files.change(name, code)}
            className="h-112"
          />
        </div>
      )}
    </div>
  );
}

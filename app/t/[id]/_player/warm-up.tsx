import { useState, type ReactNode } from 'react';
import { useCommand } from '@/app/_live/hooks';
import { Badge } from '@/app/_ui/badge';
import { Button } from '@/app/_ui/button';
import { Editor } from '@/app/_ui/editor/editor';
import { LANGUAGE_NAMES } from '@/app/_ui/format';
import { Notice } from '@/app/_ui/notice';
import { Section } from '@/app/_ui/page-frame';
import { Segmented } from '@/app/_ui/segmented';
import { LANGUAGES, type Language } from '@/server/rules/verdicts';

const STARTERS: Record<Language, string> = {
  python: 'def predict(train_X, train_y, test_X):\n    return [1 * row[0] for row in test_X]',
  javascript: 'function predict(train_X, train_y, test_X) {\n  return test_X.map((row) => 1 * row[0]);\n}',
};

const OPTIONS = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));

/** It uses the lab's own editor, so that a hall has downloaded that before the clocks start. */
export function WarmUp(props: { tournament: string; warmedUp: boolean; onTried: () => Promise<void> }): ReactNode {
  const [language, setLanguage] = useState<Language>('python');
  const [drafts, setDrafts] = useState(STARTERS);
  const [outcome, setOutcome] = useState<{ passed: boolean; error: string | null } | null>(null);
  const warmUp = useCommand('tournament:warm-up');

  async function run(): Promise<void> {
    if (warmUp.busy) return;
    setOutcome(null);
    setOutcome(await warmUp.run({ tournament: props.tournament, language, code: drafts[language] }));
    await props.onTried();
  }

  return (
    <Section
      title="Warm-up"
      lead="Every label is twice its row's one feature. Fix the line and run it. It counts for nothing."
      actions={props.warmedUp && <Badge tone="good">Your browser can submit</Badge>}
    >
      <div
        className="overflow-hidden card"
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && run()}
      >
        <Editor
          label="Warm-up code"
          language={language}
          value={drafts[language]}
          onChange={(code) => setDrafts({ ...drafts, [language]: code })}
          className="h-28"
        />
        <div className="flex flex-wrap items-center justify-between gap-2 border-t p-3">
          <Segmented label="Language" options={OPTIONS} value={language} onChange={setLanguage} />
          <Button variant="primary" size="sm" busy={warmUp.busy} onClick={run}>
            Run warm-up
          </Button>
        </div>
      </div>
      <Notice tone="bad">{warmUp.error}</Notice>
      <Notice tone={outcome?.passed ? 'good' : 'gold'} className="whitespace-pre-wrap">
        {outcome?.passed ? 'That is right. You are ready.' : outcome?.error}
      </Notice>
    </Section>
  );
}

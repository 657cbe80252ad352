import { useId, type ReactNode } from 'react';
import { useCommand, useConnection } from '@/app/_live/hooks';
import { Button } from '@/app/_ui/button';
import { controlClass } from '@/app/_ui/field';
import { Form } from '@/app/_ui/form';
import { Notice } from '@/app/_ui/notice';
import { CHECKPOINT_LIMITS } from '@/server/rules/limits';
import { countUnsolved, type CheckProps } from './questions';
import { Text } from './text';
import { useRuleDraft } from './use-rule-draft';

export function RuleForm({ attempt, check, onChange }: CheckProps): ReactNode {
  const id = useId();
  const draft = useRuleDraft(attempt, check.id, check.rule.text);
  const explain = useCommand('checkpoint:explain');
  const offline = useConnection() === 'offline';
  const ready = countUnsolved(check) === 0;

  async function handIn(): Promise<void> {
    const result = await explain.run({ attempt, check: check.id, text: draft.text, final: true });
    if (!result?.attempt) return;
    draft.forget();
    onChange(result.attempt);
  }

  return (
    <Form onSend={handIn} busy={explain.busy} className="space-y-2.5">
      <div id={id} className="font-medium">
        <Text>{check.rule.ask}</Text>
      </div>
      <textarea
        rows={4}
        value={draft.text}
        onChange={(event) => draft.setText(event.target.value)}
        readOnly={explain.busy}
        maxLength={CHECKPOINT_LIMITS.ruleCharacters}
        aria-labelledby={id}
        aria-describedby={`${id}-note`}
        className={`${controlClass} block w-full py-2`}
      />
      <div className="flex justify-between gap-4 text-xs text-muted">
        <p id={`${id}-note`}>No machine grades this. The staff of your classes can read it.</p>
        <p className="shrink-0">
          {draft.saved ? draft.text && 'Saved' : offline ? 'Offline: kept in this tab' : 'Saving…'}
        </p>
      </div>
      <div className="flex flex-wrap items-center gap-3">
        <Button type="submit" variant={ready ? 'primary' : 'secondary'} disabled={!ready} busy={explain.busy}>
          Hand in and compare
        </Button>
        {!ready && <span className="text-sm text-muted">Once the questions above are right.</span>}
      </div>
      <Notice tone="bad">{explain.error}</Notice>
    </Form>
  );
}

import type { ReactNode } from 'react';
import type { CheckView } from '@/server/checkpoints/view';
import { Text } from './text';

/** The student's words stay plain text. */
export function Comparison({ rule, whose }: { rule: CheckView['rule']; whose: string }): ReactNode {
  return (
    <div className="space-y-2.5">
      <Text className="font-medium">{rule.ask}</Text>
      <dl className="grid gap-3 text-sm md:grid-cols-2">
        <div className="min-w-0 space-y-1.5 rounded-lg bg-sunken p-4">
          <dt className="eyebrow">{whose}</dt>
          <dd className="leading-relaxed wrap-break-word whitespace-pre-wrap">{rule.text}</dd>
        </div>
        {rule.model !== null && (
          <div className="min-w-0 space-y-1.5 rounded-lg bg-accent-soft p-4">
            <dt className="eyebrow">A model answer</dt>
            <dd>
              <Text>{rule.model}</Text>
            </dd>
          </div>
        )}
      </dl>
    </div>
  );
}

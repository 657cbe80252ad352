import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { TONES, type Tone } from './badge';

const ICONS = { neutral: Info, accent: Info, good: CircleCheck, gold: TriangleAlert, bad: CircleAlert };

/** A message in the flow of the page: `bad` for a refusal, `gold` for a warning. With no children it renders nothing. */
export function Notice(props: { tone?: Tone; className?: string; children?: ReactNode }): ReactNode {
  const { tone = 'neutral', className = '', children } = props;
  if (!children) return null;
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === 'bad' ? 'alert' : 'status'}
      className={`flex gap-2.5 rounded-lg px-3 py-2.5 text-sm ${TONES[tone]} ${className}`}
    >
      <Icon className="mt-0.5 size-4 shrink-0" />
      <div className="min-w-0 flex-1 wrap-break-word text-ink">{children}</div>
    </div>
  );
}

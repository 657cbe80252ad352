import { Star } from 'lucide-react';
import type { ReactNode } from 'react';

export const TONES = {
  neutral: 'bg-sunken text-muted',
  accent: 'bg-accent-soft text-accent',
  good: 'bg-good-soft text-good',
  gold: 'bg-gold-soft text-gold',
  bad: 'bg-bad-soft text-bad',
};
export type Tone = keyof typeof TONES;

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span
      className={`inline-flex h-5 shrink-0 items-center gap-1 rounded-full px-2 align-middle font-sans text-xs font-semibold tracking-normal whitespace-nowrap [&_svg]:size-3 ${TONES[tone]}`}
    >
      {children}
    </span>
  );
}

export function GoldBadge({ count = 1 }: { count?: number }): ReactNode {
  return (
    <Badge tone="gold">
      <Star className="fill-current" />
      {count === 1 ? 'Gold' : `${count} golds`}
    </Badge>
  );
}

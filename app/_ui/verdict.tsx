import type { ReactNode } from 'react';
import type { Verdict } from '@/server/rules/verdicts';
import { Badge, type Tone } from './badge';

/** A fault of ours is never red: it must not look like the player's. */
const VERDICT_LOOKS: Record<Verdict, { label: string; tone: Tone }> = {
  queued: { label: 'Queued', tone: 'neutral' },
  scored: { label: 'Scored', tone: 'accent' },
  'invalid-output': { label: 'Invalid output', tone: 'bad' },
  error: { label: 'Error', tone: 'bad' },
  'time-limit': { label: 'Time limit', tone: 'bad' },
  'memory-limit': { label: 'Memory limit', tone: 'bad' },
  'system-error': { label: 'Our fault', tone: 'gold' },
};

export function VerdictBadge({ verdict }: { verdict: Verdict }): ReactNode {
  const { label, tone } = VERDICT_LOOKS[verdict];
  return <Badge tone={tone}>{label}</Badge>;
}

import type { ReactNode } from 'react';
import type { Phase } from '@/server/rules/phases';
import { Badge, type Tone } from '../_ui/badge';

const PHASES: Record<Phase, [string, Tone]> = {
  lobby: ['Not started', 'accent'],
  running: ['Running', 'good'],
  paused: ['Paused', 'gold'],
  ended: ['Ended', 'neutral'],
  revealing: ['Being revealed', 'gold'],
  published: ['Results published', 'neutral'],
};

export function PhaseBadge({ phase }: { phase: Phase }): ReactNode {
  const [label, tone] = PHASES[phase];
  return <Badge tone={tone}>{label}</Badge>;
}

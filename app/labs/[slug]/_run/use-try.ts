import { useState } from 'react';
import { useCommand } from '@/app/_live/hooks';
import type { Coaching, CoachReport } from '@/server/protocol/coach';
import type { Language } from '@/server/rules/verdicts';
import type { TryResult } from '@/server/runs/cross-validate';
import { useCoach } from '../_coach/use-coach';
import { useLab } from '../lab-context';

/** Ten folds can wait behind a room's submissions. */
const TRY_TIMEOUT_MS = 120_000;

export interface Trial {
  run: (work: { language: Language; code: string }) => Promise<void>;
  busy: boolean;
  error: string | null;
  last: { code: string; line: number | undefined; result: TryResult; coaching: Coaching } | null;
  report: CoachReport | null;
}

export function useTry(): Trial {
  const { place } = useLab();
  const command = useCommand('lab:try', TRY_TIMEOUT_MS);
  const { report, begin } = useCoach();
  const [last, setLast] = useState<Trial['last']>(null);
  async function run(work: { language: Language; code: string }): Promise<void> {
    setLast(null);
    const answer = await command.run({ ...place, ...work, coachKey: begin() });
    if (!answer) return;
    const { result, coaching } = answer;
    setLast({ code: work.code, line: result.verdict === 'scored' ? undefined : result.line, result, coaching });
  }
  return { ...command, run, last, report };
}

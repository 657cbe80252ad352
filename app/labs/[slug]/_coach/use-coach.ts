import { useState } from 'react';
import { useCatchUp, usePush } from '@/app/_live/hooks';
import type { CoachReport } from '@/server/protocol/coach';

/** The coach's report on the latest Try. `begin` forgets the one before, and gives the key to send with the next. */
export function useCoach(): { report: CoachReport | null; begin: () => string } {
  const [report, setReport] = useState<CoachReport | null>(null);
  usePush('coach:report', (pushed) => setReport((shown) => (shown?.key === pushed.key ? pushed : shown)));
  // The last push may have been lost with the connection, and nothing would send it again.
  useCatchUp(() => setReport((shown) => (shown?.state === 'checking' ? { ...shown, state: 'cut-short' } : shown)));
  function begin(): string {
    const key = crypto.getRandomValues(new Uint32Array(2)).join('-');
    setReport({ key, state: 'checking', checks: [] });
    return key;
  }
  return { report, begin };
}

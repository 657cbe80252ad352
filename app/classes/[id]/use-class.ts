import { useEffect } from 'react';
import { useAnswer, usePush } from '@/app/_live/hooks';
import type { CommandResult } from '@/server/api/commands';
import type { ClassView } from '@/server/classes/classes';

/** Nothing is pushed when someone joins or a window opens. Staff watch a hall fill up, so they ask more often. */
const POLL_MS = { staff: 4_000, student: 60_000 };

export function useClass(
  initial: CommandResult<'class:get'>,
): [view: ClassView, refresh: () => Promise<void>, lost: string | null] {
  const [{ class: view }, refresh, lost] = useAnswer('class:get', { classId: initial.class.id }, initial);
  const pollMs = view.staff ? POLL_MS.staff : POLL_MS.student;
  usePush('tournament:changed', refresh);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), pollMs);
    return () => clearInterval(timer);
  }, [refresh, pollMs]);
  return [view, refresh, lost];
}

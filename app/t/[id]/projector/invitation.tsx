import { useState, type ReactNode } from 'react';
import { useCatchUp } from '@/app/_live/hooks';
import { send } from '@/app/_live/socket';
import { JoinAddress, JoinCode, JoinQr, LoopbackNotice } from '@/app/_ui/join-code';

export interface Door {
  classId: string;
  joinCode: string;
  joining: boolean;
}

/** Staff can replace the code or close joining from another screen, and nothing is pushed when they do. */
const RECHECK_MS = 5_000;

export function Invitation({ initial, now }: { initial: Door; now: number }): ReactNode {
  const [{ joinCode, joining }, setDoor] = useState<Omit<Door, 'classId'>>(initial);
  useCatchUp(
    async () => {
      const answer = await send('class:get', { classId: initial.classId });
      const staff = answer.ok && answer.class.staff;
      if (staff) setDoor({ joinCode: staff.joinCode, joining: staff.joining });
    },
    String(Math.floor(now / RECHECK_MS)),
  );
  if (!joining)
    return <p className="card p-6 text-2xl">Joining is closed. Sign in and open your class to take part.</p>;
  return (
    <section aria-label="How to join" className="flex shrink-0 items-center gap-8 card p-6 pl-8">
      <div className="flex min-w-0 flex-1 flex-col items-center gap-4 text-center">
        <p className="text-2xl text-muted">
          Join at{' '}
          <span className="font-display text-3xl font-bold text-ink">
            <JoinAddress />
          </span>
        </p>
        <JoinCode code={joinCode} className="text-[min(10.4vw,11rem)] leading-none text-accent" />
        <LoopbackNotice className="text-left" />
      </div>
      <JoinQr code={joinCode} className="w-[min(26vw,21rem)]" />
    </section>
  );
}

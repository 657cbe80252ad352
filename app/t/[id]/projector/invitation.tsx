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

interface DoorProps {
  initial: Door;
  now: number;
}

function useDoor({ initial, now }: DoorProps): Omit<Door, 'classId'> {
  const [door, setDoor] = useState<Omit<Door, 'classId'>>(initial);
  useCatchUp(
    async () => {
      const answer = await send('class:get', { classId: initial.classId });
      const staff = answer.ok && answer.class.staff;
      if (staff) setDoor({ joinCode: staff.joinCode, joining: staff.joining });
    },
    String(Math.floor(now / RECHECK_MS)),
  );
  return door;
}

/** One line for latecomers, once the board has the wall. */
export function LateInvitation(props: DoorProps): ReactNode {
  const { joinCode, joining } = useDoor(props);
  if (!joining) return null;
  return (
    <p className="flex shrink-0 items-center gap-3 px-3 text-lg">
      <span>
        Join at <JoinAddress />
      </span>
      <JoinCode code={joinCode} className="text-3xl leading-none text-accent" />
    </p>
  );
}

export function Invitation(props: DoorProps): ReactNode {
  const { joinCode, joining } = useDoor(props);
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

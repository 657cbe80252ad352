'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { Masthead } from '../_stage/masthead';
import { Scene } from '../_stage/scene';
import { useShow, type TimedShow } from '../_stage/use-show';

export function Spectator({ initial }: { initial: TimedShow }): ReactNode {
  const { view: show, now, trouble } = useShow(initial);
  return (
    <div className="mx-auto w-full max-w-6xl space-y-5 px-4 py-6 sm:px-6 sm:py-10">
      <Masthead show={show} now={now} trouble={trouble} />
      <Scene show={show} now={now} />
      <p className="text-sm text-muted">
        In this class?{' '}
        <Link href={`/sign-in?next=/t/${show.tournament}`} prefetch={false} className="link">
          Go to your own page
        </Link>
      </p>
      {show.phase !== 'lobby' && <p className="text-xs text-muted">{show.rule}</p>}
    </div>
  );
}

'use client';

import type { ReactNode } from 'react';
import { useCommandThenGo } from '../_live/use-command-then-go';
import { Button } from '../_ui/button';
import { Notice } from '../_ui/notice';

export function StartButton(props: { checkpoint: string; number: number; primary: boolean }): ReactNode {
  const { checkpoint, number, primary } = props;
  const start = useCommandThenGo('checkpoint:start', ({ attempt }) => `/checkpoints/attempts/${attempt}`);
  return (
    <>
      <Button
        variant={primary ? 'primary' : 'secondary'}
        busy={start.busy}
        onClick={() => start.run({ checkpoint, number })}
      >
        {number === 1 ? 'Start' : 'Start again with new numbers'}
      </Button>
      <Notice tone="bad" className="w-full">
        {start.error}
      </Notice>
    </>
  );
}

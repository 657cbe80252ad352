'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { formatClock } from './format';

const LAST_MINUTE_MS = 60_000;

/**
 * Counts down from the server's latest `remainingMs`, on the monotonic timer: the computer's date plays no part.
 * Counting starts when the figure is first rendered, so pass a fresh one, and fetch it again after a reconnect.
 */
export function useCountdown(remainingMs: number, running: boolean): number {
  const [counted, setCounted] = useState({ fromMs: remainingMs, leftMs: remainingMs });
  useEffect(() => {
    if (!running) return;
    const endsAt = performance.now() + remainingMs;
    let timer: ReturnType<typeof setTimeout>;
    function tick(): void {
      const leftMs = Math.max(0, endsAt - performance.now());
      setCounted({ fromMs: remainingMs, leftMs });
      if (leftMs > 0) timer = setTimeout(tick, (leftMs % 1000) + 5);
    }
    timer = setTimeout(tick);
    return () => clearTimeout(timer);
  }, [remainingMs, running]);
  return running && counted.fromMs === remainingMs ? counted.leftMs : remainingMs;
}

interface ClockProps {
  remainingMs: number;
  running: boolean;
  label?: string;
  className?: string;
}

/** Calm until the last minute, which a screen reader hears about once. Size it with a text class. */
export function Clock({ remainingMs, running, label = 'Time left', className = '' }: ClockProps): ReactNode {
  const leftMs = useCountdown(remainingMs, running);
  const urgent = running && leftMs <= LAST_MINUTE_MS;
  return (
    <>
      <span
        role="timer"
        aria-label={label}
        className={`rounded-md font-display font-semibold tabular-nums ${urgent ? 'bg-bad-soft text-bad ring-4 ring-bad-soft' : ''} ${className}`}
      >
        {formatClock(leftMs)}
      </span>
      <span aria-live="assertive" className="sr-only">
        {urgent && leftMs > 0 && 'Less than a minute left'}
      </span>
    </>
  );
}

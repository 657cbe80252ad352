import { useEffect, useRef, useState } from 'react';

export interface Timed<View> {
  view: View;
  /** The server's time. */
  now: number;
}

interface TimedView<View> extends Timed<View> {
  /** Takes an answer, which says what time it is, or a push, whose version is the time at which it was sent. */
  accept: (view: View, now?: number) => void;
}

/** The newest version of a view, with the server's time carried forward on the monotonic timer. */
export function useTimedView<View extends { version: number }>(initial: Timed<View>): TimedView<View> {
  const [timed, setTimed] = useState(initial);
  const aheadMs = useRef(-Infinity);

  useEffect(() => {
    aheadMs.current = Math.max(aheadMs.current, initial.now - performance.now());
    const timer = setInterval(() => {
      const now = aheadMs.current + performance.now();
      setTimed(({ view }) => ({ view, now }));
    }, 1_000);
    return () => clearInterval(timer);
  }, [initial.now]);

  function accept(view: View, answeredAt?: number): void {
    const seenAheadMs = (answeredAt ?? view.version) - performance.now();
    // A push that was held up on its way must not put time back on the clock.
    aheadMs.current = answeredAt === undefined ? Math.max(aheadMs.current, seenAheadMs) : seenAheadMs;
    const now = aheadMs.current + performance.now();
    setTimed((shown) => ({ view: shown.view.version > view.version ? shown.view : view, now }));
  }
  return { ...timed, accept };
}

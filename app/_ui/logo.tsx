import type { ReactNode } from 'react';

/** Three rows kept, one held out. */
export function Logo({ className = 'size-6' }: { className?: string }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden className={className}>
      <g className="fill-ink">
        <circle cx="5" cy="9" r="3.6" />
        <circle cx="5" cy="19" r="3.6" />
        <circle cx="15" cy="19" r="3.6" />
      </g>
      <circle cx="18.5" cy="5.5" r="3.4" strokeWidth="2.2" className="fill-none stroke-accent" />
    </svg>
  );
}

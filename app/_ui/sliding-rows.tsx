'use client';

import { useLayoutEffect, useRef, type ReactNode } from 'react';

const SLIDE = { duration: 450, easing: 'cubic-bezier(0.2, 0, 0, 1)' };
/** Waits, so that an audience can read a row's new figure before the row moves. */
const STAGED = { duration: 1_000, delay: 700, fill: 'backwards', easing: 'cubic-bezier(0.6, 0, 0.2, 1)' } as const;

/** For animations started from a script, which the style sheet can't switch off. */
export function mayAnimate(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

interface SlidingRowsProps {
  as?: 'tbody' | 'ol';
  staged?: boolean;
  className?: string;
  children: ReactNode;
}

/** A `<tbody>` or list whose keyed children slide from their old place to their new one when the order changes. */
export function SlidingRows(props: SlidingRowsProps): ReactNode {
  const { as: Tag = 'tbody', className, children } = props;
  const parent = useRef<HTMLTableSectionElement & HTMLOListElement>(null);
  const places = useRef(new Map<HTMLElement, number>());

  useLayoutEffect(() => {
    const rows = [...(parent.current?.children ?? [])] as HTMLElement[];
    const before = places.current;
    // Measured from the first row, so that the page moving around the list slides nothing.
    places.current = new Map(rows.map((row) => [row, row.offsetTop - (rows[0]?.offsetTop ?? 0)]));
    if (before.size === 0 || !mayAnimate()) return;
    const timing = props.staged ? STAGED : SLIDE;
    for (const [row, top] of places.current) {
      const oldTop = before.get(row);
      if (oldTop === undefined) row.animate({ opacity: [0, 1] }, timing);
      else if (oldTop !== top) row.animate({ translate: [`0 ${oldTop - top}px`, '0 0'] }, timing);
    }
  });

  return (
    <Tag ref={parent} className={className}>
      {children}
    </Tag>
  );
}

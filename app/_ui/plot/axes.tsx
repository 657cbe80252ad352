import type { ReactNode } from 'react';
import { formatScore } from '../format';
import type { Scale } from './scale';

const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 });

function formatTick(value: number): string {
  return Math.abs(value) >= 1e4 && Math.abs(value) < 1e15 ? COMPACT.format(value) : formatScore(value);
}

/** Hides every other label under a plot that is too narrow for them all. */
function thinning(labels: string[]): string {
  const characters = labels.length * (1 + Math.max(0, ...labels.map(({ length }) => length)));
  return characters > 40 ? '@max-md:hidden' : characters > 24 ? '@max-2xs:hidden' : '';
}

export interface Axis {
  label: string;
  scale: Scale;
  format?: (tick: number) => string;
}

interface AxesProps {
  /** What the picture shows, for someone who can't see it. */
  description: string;
  x: Axis;
  y: Axis;
  /** Sets the height. */
  className?: string | undefined;
  children: ReactNode;
}

/** Grid, ticks and labels around SVG children. Everything is placed in percent, so a plot fits any width unmeasured. */
export function Axes({ description, x, y, className = 'h-64', children }: AxesProps): ReactNode {
  const across = x.scale.ticks.map((tick) => (x.format ?? formatTick)(tick));
  const everyOther = thinning(across);
  return (
    <div
      role="img"
      aria-label={description}
      className={`@container relative pt-6 pr-3 pb-10 pl-11 text-xs text-muted tabular-nums ${className}`}
    >
      <span className="absolute top-0 left-0 max-w-full truncate font-medium">↑ {y.label}</span>
      <span className="absolute right-0 bottom-0 max-w-full truncate font-medium">{x.label} →</span>
      <svg className="size-full overflow-visible fill-muted">
        {x.scale.ticks.map((tick, index) => (
          <svg key={tick} x={`${x.scale.percent(tick)}%`} className="overflow-visible">
            <line y2="100%" className="stroke-line" />
            <text y="100%" dy="1.35em" textAnchor="middle" className={index % 2 ? everyOther : ''}>
              {across[index]}
            </text>
          </svg>
        ))}
        {y.scale.ticks.map((tick) => (
          <svg key={tick} y={`${100 - y.scale.percent(tick)}%`} className="overflow-visible">
            <line x2="100%" className="stroke-line" />
            <text dx="-0.65em" dy="0.35em" textAnchor="end">
              {(y.format ?? formatTick)(tick)}
            </text>
          </svg>
        ))}
        {children}
      </svg>
    </div>
  );
}

interface LineProps {
  x: Scale;
  y: Scale;
  through: readonly (readonly [x: number, y: number])[];
  className?: string;
  dashed?: boolean;
}

/** A line through points given in the data's units. Goes inside `Axes`. */
export function Line({ x, y, through, className = 'stroke-accent stroke-2', dashed }: LineProps): ReactNode {
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <polyline
        points={through.map((point) => `${x.percent(point[0])},${100 - y.percent(point[1])}`).join(' ')}
        vectorEffect="non-scaling-stroke"
        strokeDasharray={dashed ? '4 4' : undefined}
        className={`fill-none ${className}`}
      />
    </svg>
  );
}

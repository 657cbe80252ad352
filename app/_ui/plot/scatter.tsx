import type { ReactNode } from 'react';
import { Axes, Line } from './axes';
import { linearScale } from './scale';

/** Circle, triangle, square, diamond, cross: with six colours, thirty classes look different. */
const SHAPES = [
  'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  'M0-5 5 4H-5Z',
  'M-3.6-3.6h7.2v7.2h-7.2Z',
  'M0-5 5 0 0 5-5 0Z',
  'M-1.5-5h3v3.5H5v3H1.5V5h-3V1.5H-5v-3h3.5Z',
];
const COLOURS = 6;

export interface Point {
  x: number;
  y: number;
  /** A class, drawn with its own colour and shape. */
  series?: number;
  /** A quantity from 0 to 1, drawn as colour and size. */
  shade?: number;
  title?: string;
}

/** The symbol of a point, centred on the origin. Legends use it too. */
export function Marker({
  series = 0,
  shade,
  scale = 1,
}: Pick<Point, 'series' | 'shade'> & { scale?: number }): ReactNode {
  const fill =
    shade === undefined
      ? `var(--color-series-${(series % COLOURS) + 1})`
      : `color-mix(in oklab, var(--color-series-2) ${Math.round(shade * 100)}%, var(--color-series-1))`;
  const size = scale * (shade === undefined ? 1 : 0.85 + shade * 0.6);
  return (
    <path
      d={SHAPES[series % SHAPES.length]}
      transform={`scale(${size.toFixed(2)})`}
      style={{ fill }}
      fillOpacity={0.85}
    />
  );
}

export function Legend({ items }: { items: (Pick<Point, 'series' | 'shade'> & { label: string })[] }): ReactNode {
  return (
    <ul aria-label="Legend" className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted">
      {items.map(({ label, ...look }, index) => (
        <li key={index} className="flex items-center gap-1">
          <svg viewBox="-7 -7 14 14" aria-hidden className="size-3.5">
            <Marker {...look} />
          </svg>
          {label}
        </li>
      ))}
    </ul>
  );
}

interface ScatterProps {
  description: string;
  xLabel: string;
  yLabel: string;
  points: Point[];
  /** A dashed line where y equals x, or where y is zero. */
  guide?: 'diagonal' | 'zero';
  className?: string;
}

/** Points with a missing coordinate are left out. */
export function Scatter({ description, xLabel, yLabel, points, guide, className }: ScatterProps): ReactNode {
  const shown = points.filter((point) => Number.isFinite(point.x) && Number.isFinite(point.y));
  const [xs, ys] = [shown.map((point) => point.x), shown.map((point) => point.y)];
  const x = linearScale(guide === 'diagonal' ? [...xs, ...ys] : xs);
  const y = guide === 'diagonal' ? x : linearScale(guide === 'zero' ? [...ys, 0] : ys);
  const guideEnds = [x.min, x.max].map((end) => [end, guide === 'zero' ? 0 : end] as const);
  return (
    <Axes
      description={description}
      x={{ label: xLabel, scale: x }}
      y={{ label: yLabel, scale: y }}
      className={className}
    >
      {guide && <Line x={x} y={y} through={guideEnds} dashed className="stroke-muted" />}
      {shown.map((point, index) => (
        <svg
          key={index}
          x={`${x.percent(point.x).toFixed(2)}%`}
          y={`${(100 - y.percent(point.y)).toFixed(2)}%`}
          className="overflow-visible"
        >
          {point.title && <title>{point.title}</title>}
          <Marker series={point.series} shade={point.shade} scale={shown.length > 150 ? 0.7 : 1} />
        </svg>
      ))}
    </Axes>
  );
}

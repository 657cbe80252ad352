import type { ReactNode } from 'react';
import { formatScore } from '@/app/_ui/format';
import { Axes, Line } from '@/app/_ui/plot/axes';
import { linearScale, type Scale } from '@/app/_ui/plot/scale';
import type { Plot } from '@/server/checkpoints/types';

const pointsOf = (values: number[]): [number, number][] => values.map((value, index) => [index + 1, value]);

export function HistoryPlot({ plot: { values, x: xLabel, y: yLabel } }: { plot: Plot }): ReactNode {
  const steps = linearScale([0.7, values.length + 0.2], Math.min(values.length, 8));
  const x = { ...steps, ticks: steps.ticks.filter(Number.isInteger) };
  const y = linearScale([0, ...values.map((value) => value * 1.1)]);
  return (
    <Axes
      description={`${yLabel} by ${xLabel.toLowerCase()}: ${values.map(formatScore).join('; ')}`}
      x={{ label: xLabel, scale: x }}
      y={{ label: yLabel, scale: y }}
      className="h-60 max-w-xl"
    >
      <Line x={x} y={y} through={pointsOf(values)} />
      {pointsOf(values).map(([step, value]) => (
        <svg key={step} x={`${x.percent(step)}%`} y={`${100 - y.percent(value)}%`} className="overflow-visible">
          <circle r="3.5" className="fill-accent" />
          {values.length <= 12 && (
            <text
              dy="-9"
              textAnchor="middle"
              className="fill-ink stroke-surface stroke-3 font-semibold [paint-order:stroke]"
            >
              {formatScore(value)}
            </text>
          )}
        </svg>
      ))}
    </Axes>
  );
}

/** A sketch beside an option, whose words say the same. The options share `y`, so that they can be compared. */
export function Trace({ values, y }: { values: number[]; y: Scale }): ReactNode {
  return (
    <svg aria-hidden className="h-10 w-16 shrink-0 border-b border-l border-edge sm:w-20">
      <Line x={linearScale([1, values.length])} y={y} through={pointsOf(values)} />
    </svg>
  );
}

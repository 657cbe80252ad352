import type { ReactNode } from 'react';
import { formatScore } from '@/app/_ui/format';
import { Axes, Line } from '@/app/_ui/plot/axes';
import { linearScale } from '@/app/_ui/plot/scale';

const BINS = 20;

/** A histogram of final scores, with the target marked. */
export function Spread({ scores, target, label }: { scores: number[]; target: number; label: string }): ReactNode {
  const x = linearScale([...scores, target]);
  const width = (x.max - x.min) / BINS;
  // Bins are laid out from the target, so that no bar has scores from both sides of it.
  const bins = new Map<number, number>();
  for (const bin of scores.map((score) => Math.floor((score - target) / width)))
    bins.set(bin, (bins.get(bin) ?? 0) + 1);
  const heights = linearScale([0, Math.max(4, ...bins.values())], 4);
  const y = { ...heights, ticks: heights.ticks.filter(Number.isInteger) };
  const range = `${formatScore(Math.min(...scores))} to ${formatScore(Math.max(...scores))}`;
  return (
    <Axes
      description={`${label} runs from ${range}.`}
      x={{ label, scale: x }}
      y={{ label: 'Entrants', scale: y }}
      className="h-72"
    >
      {[...bins].map(([bin, entrants]) => (
        <rect
          key={bin}
          x={`${x.percent(target + bin * width)}%`}
          y={`${100 - y.percent(entrants)}%`}
          width={`${100 / BINS}%`}
          height={`${y.percent(entrants) - y.percent(0)}%`}
          className="fill-accent stroke-surface"
        />
      ))}
      <Line x={x} y={y} through={[y.min, y.max].map((end) => [target, end])} dashed className="stroke-ink" />
      <text x={`${x.percent(target)}%`} dy="-0.4em" textAnchor="middle" className="fill-ink font-semibold">
        Target
      </text>
    </Axes>
  );
}

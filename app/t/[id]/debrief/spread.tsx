import type { ReactNode } from 'react';
import { formatScore } from '@/app/_ui/format';
import { Axes, Line } from '@/app/_ui/plot/axes';
import { linearScale } from '@/app/_ui/plot/scale';
import type { TournamentLabView } from '@/server/protocol/tournament-views';
import { METRICS } from '@/server/rules/metrics';

const BINS = 20;

/** A histogram of final scores, with the target marked. */
export function Spread({ scores, lab: { metric, target } }: { scores: number[]; lab: TournamentLabView }): ReactNode {
  const { label, higherIsBetter } = METRICS[metric];
  const x = linearScale([...scores, target]);
  // Bins count from the target in the better direction, so those from 0 up hold exactly the scores that met it.
  const stride = ((higherIsBetter ? 1 : -1) * (x.max - x.min)) / BINS;
  const bins = new Map<number, number>();
  for (const bin of scores.map((score) => Math.floor((score - target) / stride)))
    bins.set(bin, (bins.get(bin) ?? 0) + 1);
  const edge = (bin: number): number =>
    x.percent(Math.max(higherIsBetter ? x.min : 0, x.min, Math.min(x.max, target + bin * stride)));
  const heights = linearScale([0, Math.max(3, ...bins.values()) * 1.15], 4);
  const y = { ...heights, ticks: heights.ticks.filter(Number.isInteger) };
  const range = `${formatScore(Math.min(...scores))} to ${formatScore(Math.max(...scores))}`;
  return (
    <Axes
      description={`Final ${label} runs from ${range}.`}
      x={{ label: `Final ${label}`, scale: x }}
      y={{ label: 'Entrants', scale: y }}
      className="h-72"
    >
      {[...bins].map(([bin, entrants]) => (
        <rect
          key={bin}
          x={`${Math.min(edge(bin), edge(bin + 1))}%`}
          y={`${100 - y.percent(entrants)}%`}
          width={`${Math.max(1.5, Math.abs(edge(bin + 1) - edge(bin)))}%`}
          height={`${y.percent(entrants) - y.percent(0)}%`}
          className={`stroke-surface ${bin >= 0 ? 'fill-good' : 'fill-accent'}`}
        />
      ))}
      <Line x={x} y={y} through={[y.min, y.max].map((end) => [target, end])} dashed className="stroke-ink" />
      <text
        x={`${x.percent(target)}%`}
        dx={higherIsBetter ? -5 : 5}
        dy="1em"
        textAnchor={higherIsBetter ? 'end' : 'start'}
        className="fill-ink font-semibold"
      >
        Target
      </text>
    </Axes>
  );
}

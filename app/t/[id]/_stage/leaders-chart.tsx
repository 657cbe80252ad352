import type { ReactNode } from 'react';
import { formatScore } from '@/app/_ui/format';
import { Axes, Line } from '@/app/_ui/plot/axes';
import { linearScale, logScale, type Scale } from '@/app/_ui/plot/scale';
import { Marker } from '@/app/_ui/plot/scatter';
import type { Show } from '@/server/protocol/tournament-views';
import { unpausedMs } from '@/server/rules/clock';
import { METRICS } from '@/server/rules/metrics';
import type { Step } from '@/server/rules/story';
import { countingLabs, fullPoints } from './marks';

const STROKES = ['stroke-series-1', 'stroke-series-2', 'stroke-series-3', 'stroke-series-4', 'stroke-series-5'];
const [MINUTE_MS, HOUR_MS] = [60_000, 3_600_000];

function Dot({ series }: { series: number }): ReactNode {
  return (
    <svg viewBox="-6 -6 12 12" x="-0.5em" y="-0.5em" width="1em" height="1em" aria-hidden className="shrink-0">
      <Marker series={series} />
    </svg>
  );
}

interface Measure {
  label: string;
  goal: number;
  of: (step: Step) => number;
  scale: Scale;
}

/** On one lab the leaders soon all have full points, and only their scores tell them apart. */
function measureOf(show: Show): Measure {
  const [lab] = countingLabs(show);
  if (!show.metric || !lab) {
    const goal = fullPoints(show);
    return { label: 'Points', goal, of: ({ points }) => points, scale: linearScale([0, goal], 3) };
  }
  const { label, higherIsBetter } = METRICS[show.metric];
  const of = ({ score }: Step): number => score ?? lab.target;
  const scores = [lab.target, ...show.chart.flatMap(({ steps }) => steps.map(of))];
  const wide = !higherIsBetter && Math.min(...scores) > 0 && Math.max(...scores) > 10 * Math.min(...scores);
  return { label, goal: lab.target, of, scale: (wide ? logScale : linearScale)(scores, 3) };
}

/** The leaders' live results over time, as far as the public board has followed them. */
export function LeadersChart({ show, now }: { show: Show; now: number }): ReactNode {
  const opensAt = show.opensAt ?? now;
  const playedMs = (at: number): number => unpausedMs(opensAt, at, show.pauses);
  const spanMs = playedMs(Math.min(show.frozenAt ?? now, show.endsAt ?? now));
  const [unit, unitMs] = spanMs > 3 * HOUR_MS ? ['Hours', HOUR_MS] : ['Minutes', MINUTE_MS];
  const until = spanMs / unitMs;
  const { label, goal, of, scale: y } = measureOf(show);
  const x = linearScale([0, Math.max(1, Math.ceil(until))], 4);
  const lines = show.chart.map(({ id, name, steps }, series) => {
    const corners = steps.map((step) => [playedMs(step.at) / unitMs, of(step)] as const);
    const through = corners.flatMap((corner, index) => [
      corner,
      [corners[index + 1]?.[0] ?? until, corner[1]] as const,
    ]);
    return { id, name, series, corners, through };
  });
  const told = lines.map(({ name, corners }) => `${name} ${formatScore(corners.at(-1)?.[1])}`).join(', ');

  return (
    <section aria-label="The leaders over time" className="flex min-h-0 flex-1 flex-col gap-1 card p-4">
      <Axes
        description={`${label} of the leaders over time. ${told}`}
        x={{ label: unit, scale: x }}
        y={{ label, scale: y }}
        className="h-48 hall:h-auto hall:min-h-0 hall:flex-1 hall:pt-7 hall:pb-12 hall:pl-12 hall:text-base"
      >
        <Line x={x} y={y} through={[x.min, x.max].map((end) => [end, goal])} dashed className="stroke-muted" />
        <text x="100%" y={`${100 - y.percent(goal)}%`} dy="-0.4em" textAnchor="end">
          target
        </text>
        {lines.toReversed().map(({ id, series, corners, through }) => (
          <g key={id}>
            <Line x={x} y={y} through={through} className={`stroke-[0.18em] ${STROKES[series]}`} />
            {corners.map(([at, value], index) => (
              <svg key={index} x={`${x.percent(at)}%`} y={`${100 - y.percent(value)}%`} className="overflow-visible">
                <Dot series={series} />
              </svg>
            ))}
          </g>
        ))}
      </Axes>
      <ul aria-label="Legend" className="flex flex-wrap gap-x-3 text-sm font-medium hall:text-base">
        {lines.map(({ id, name, series }) => (
          <li key={id} className="flex items-center gap-1">
            <Dot series={series} />
            <bdi className="max-w-28 truncate">{name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

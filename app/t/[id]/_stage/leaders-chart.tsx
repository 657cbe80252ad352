import type { ReactNode } from 'react';
import { formatPoints } from '@/app/_ui/format';
import { Axes, Line } from '@/app/_ui/plot/axes';
import { linearScale } from '@/app/_ui/plot/scale';
import { Marker } from '@/app/_ui/plot/scatter';
import type { Show } from '@/server/protocol/tournament-views';
import { fullPoints } from './marks';

const STROKES = ['stroke-series-1', 'stroke-series-2', 'stroke-series-3', 'stroke-series-4', 'stroke-series-5'];
const [MINUTE_MS, HOUR_MS] = [60_000, 3_600_000];

function Dot({ series }: { series: number }): ReactNode {
  return (
    <svg viewBox="-6 -6 12 12" x="-0.5em" y="-0.5em" width="1em" height="1em" aria-hidden className="shrink-0">
      <Marker series={series} />
    </svg>
  );
}

/** The leaders' live points over time, as far as the public board has followed them. */
export function LeadersChart({ show, now }: { show: Show; now: number }): ReactNode {
  const opensAt = show.opensAt ?? now;
  const spanMs = Math.max(0, Math.min(show.frozenAt ?? show.pausedAt ?? now, show.endsAt ?? now) - opensAt);
  const [unit, unitMs] = spanMs > 3 * HOUR_MS ? ['Hours', HOUR_MS] : ['Minutes', MINUTE_MS];
  const until = spanMs / unitMs;
  const full = fullPoints(show);
  const [x, y] = [linearScale([0, Math.max(1, Math.ceil(until))], 4), linearScale([0, full], 3)];
  const lines = show.chart.map(({ id, name, steps }, series) => {
    const corners = steps.map(({ at, points }) => [(at - opensAt) / unitMs, points] as const);
    const stairs = corners.flatMap((corner, index) => [[corner[0], corners[index - 1]?.[1] ?? 0] as const, corner]);
    const points = steps.at(-1)?.points ?? 0;
    return { id, name, series, corners, points, through: [...stairs, [until, points] as const] };
  });
  const told = lines.map(({ name, points }) => `${name} ${formatPoints(points)}`).join(', ');

  return (
    <section aria-label="The leaders over time" className="flex min-h-0 flex-1 flex-col gap-1 card p-4">
      <Axes
        description={`The leaders' live points over time. ${told}`}
        x={{ label: unit, scale: x }}
        y={{ label: 'Points', scale: y }}
        className="h-48 hall:h-auto hall:min-h-0 hall:flex-1 hall:pt-7 hall:pb-11 hall:text-base"
      >
        <Line x={x} y={y} through={[x.min, x.max].map((end) => [end, full])} dashed className="stroke-muted" />
        {lines.toReversed().map(({ id, series, corners, through }) => (
          <g key={id}>
            <Line x={x} y={y} through={through} className={`stroke-[0.18em] ${STROKES[series]}`} />
            {corners.map(([at, points], index) => (
              <svg key={index} x={`${x.percent(at)}%`} y={`${100 - y.percent(points)}%`} className="overflow-visible">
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

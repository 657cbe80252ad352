'use client';

import { useState, type ReactNode } from 'react';
import { controlClass } from '@/app/_ui/field';
import { count, formatScore } from '@/app/_ui/format';
import { Legend, Scatter, type Point } from '@/app/_ui/plot/scatter';
import { METRICS } from '@/server/rules/metrics';
import { useLab } from '../lab-context';
import { nameOfClass } from './classes';

function AxisChoice(props: {
  label: string;
  names: string[];
  value: number;
  onChange: (column: number) => void;
}): ReactNode {
  return (
    <label className="flex min-w-0 items-center gap-2 text-xs text-muted">
      {props.label}
      <select
        value={props.value}
        onChange={(event) => props.onChange(Number(event.target.value))}
        className={`${controlClass} h-8 max-w-40 min-w-0 text-sm`}
      >
        {props.names.map((name, column) => (
          <option key={column} value={column}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The training rows on any two columns: classes by colour and shape, a numeric label by colour and size. */
export function DataPlot(): ReactNode {
  const { spec, train, rows } = useLab().lab;
  const classes = METRICS[spec.metric].task === 'classification';
  const names = [...spec.features, spec.label];
  const [across, setAcross] = useState(0);
  const [up, setUp] = useState(classes ? 1 : spec.features.length);
  if (!train) return null;

  const [low, high] = [Math.min(...train.y), Math.max(...train.y)];
  const points = train.y.map((label, index): Point => {
    const cells = [...(train.x[index] ?? []), label];
    const look = classes ? { series: label } : { shade: (label - low) / (high - low) || 0 };
    const title = `${spec.label}: ${classes ? nameOfClass(spec, label) : formatScore(label)}`;
    return { x: cells[across] ?? NaN, y: cells[up] ?? NaN, title, ...look };
  });
  const legend = classes
    ? [...new Set(train.y)].sort((a, b) => a - b).map((series) => ({ series, label: nameOfClass(spec, series) }))
    : [0, 0.5, 1].map((shade) => ({ shade, label: formatScore(low + shade * (high - low)) }));
  const drawn = points.filter(({ x, y }) => !Number.isNaN(x + y)).length;
  const [xLabel = '', yLabel = ''] = [names[across], names[up]];

  return (
    <figure className="space-y-3 card p-3">
      <div className="flex flex-wrap gap-x-4 gap-y-2">
        <AxisChoice label="Across" names={names} value={across} onChange={setAcross} />
        <AxisChoice label="Up" names={names} value={up} onChange={setUp} />
      </div>
      <Scatter
        description={`${yLabel} against ${xLabel} for ${count(drawn, 'training row')}. The Rows tab has the same values.`}
        {...{ xLabel, yLabel, points }}
        className="h-56"
      />
      <figcaption className="flex flex-wrap items-center gap-x-3 gap-y-1 text-xs text-muted">
        <span className="font-medium">{spec.label}</span>
        <Legend items={legend} />
        <span className="ml-auto">
          {drawn < rows.train && `${drawn.toLocaleString('en-US')} of `}
          {count(rows.train, 'training row')}
        </span>
      </figcaption>
    </figure>
  );
}

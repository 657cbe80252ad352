'use client';

import { useState, type ReactNode } from 'react';
import { controlClass } from '@/app/_ui/field';
import { count, formatScore } from '@/app/_ui/format';
import { Legend, Scatter, type Point } from '@/app/_ui/plot/scatter';
import { METRICS } from '@/server/rules/metrics';
import { useLab } from '../lab-context';
import { nameOfClass } from './classes';

const FEW_VALUES = 12;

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

/** On a column with few values, such as grades, rows would hide each other. Each is nudged within its own step. */
function spreadOut(values: number[], stride: number): number[] {
  const steps = [...new Set(values.filter(Number.isFinite))].sort((a, b) => a - b);
  if (steps.length < 2 || steps.length > FEW_VALUES) return values;
  const gap = Math.min(...steps.slice(1).map((step, index) => step - steps[index]!));
  return values.map((value, row) => value + 0.5 * gap * (((row * stride) % 1) - 0.5));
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
  const valuesOf = (column: number): number[] =>
    train.y.map((label, row) => [...(train.x[row] ?? []), label][column] ?? NaN);
  const [exactXs, exactYs] = [valuesOf(across), valuesOf(up)];
  // These two strides fill a square evenly, and give the server and the browser the same picture.
  const [xs, ys] = [spreadOut(exactXs, 0.7549), spreadOut(exactYs, 0.5698)];
  const points = train.y.map((label, index): Point => {
    const look = classes ? { series: label } : { shade: (label - low) / (high - low) || 0 };
    const title = `${spec.label}: ${classes ? nameOfClass(spec, label) : formatScore(label)}`;
    return { x: xs[index] ?? NaN, y: ys[index] ?? NaN, title, ...look };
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
          {(xs !== exactXs || ys !== exactYs) && ', nudged apart'}
        </span>
      </figcaption>
    </figure>
  );
}

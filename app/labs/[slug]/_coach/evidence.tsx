import type { ReactNode } from 'react';
import { Legend, Scatter } from '@/app/_ui/plot/scatter';
import type { Finding, Picture } from '@/server/protocol/coach';
import { useLab } from '../lab-context';

function Plot({ caption, xLabel, yLabel, series }: Picture): ReactNode {
  return (
    <figure className="space-y-2">
      <Scatter
        description={`${yLabel} against ${xLabel}`}
        {...{ xLabel, yLabel }}
        guide="diagonal"
        points={series.flatMap(({ points }, index) => points.map((point) => ({ ...point, series: index })))}
        className="h-52"
      />
      {series.length > 1 && <Legend items={series.map(({ label }, index) => ({ label, series: index }))} />}
      <figcaption className="text-xs text-muted">{caption}</figcaption>
    </figure>
  );
}

export function Evidence({ finding }: { finding: Finding }): ReactNode {
  const { slug } = useLab().lab;
  const { changed, expected, observed, advice, picture, lab } = finding;
  const steps = { 'What the coach changed': changed, 'A sound solution': expected, Yours: observed };
  return (
    <div className="space-y-4 text-sm">
      <div className={`grid gap-x-6 gap-y-4 ${picture ? 'sm:grid-cols-2' : ''}`}>
        <dl className="space-y-3">
          {Object.entries(steps).map(([heading, words]) => (
            <div key={heading}>
              <dt className="font-semibold">{heading}</dt>
              <dd className="wrap-anywhere">{words}</dd>
            </div>
          ))}
        </dl>
        {picture && <Plot {...picture} />}
      </div>
      <div className="space-y-1 rounded-lg bg-accent-soft p-3">
        <h3 className="font-sans text-sm font-semibold tracking-normal">What to try</h3>
        <p>{advice}</p>
      </div>
      <p className="text-muted">
        {/* In a tab of its own, since this one may have a clock running. */}
        <a href={`/labs/${lab.slug}?tab=lesson`} target="_blank" className="link">
          {lab.slug === slug ? 'This lab’s lesson' : lab.title}
        </a>{' '}
        teaches this. The coach uses only training rows, and never affects your score.
      </p>
    </div>
  );
}

import type { ReactNode } from 'react';
import { formatScore } from '@/app/_ui/format';
import { METRICS } from '@/server/rules/metrics';
import { useLab } from '../lab-context';
import { placeOnScale, STOPS } from './scale-place';

/** Baseline, target and gold on one line, with a mark for each scored submission. */
export function ScoreScale(): ReactNode {
  const { lab, run, submissions } = useLab();
  const { target, gold, metric } = lab.spec;
  const { label, higherIsBetter } = METRICS[metric];
  const stops = [
    { name: 'Baseline', score: lab.baseline, at: STOPS.baseline },
    { name: 'Target', score: target, at: STOPS.target },
    ...(gold === undefined ? [] : [{ name: 'Gold', score: gold, at: STOPS.gold }]),
  ];
  const scored = submissions.flatMap(({ id, number, score }) => (score === null ? [] : [{ id, number, score }]));
  const direction = `${label}, ${higherIsBetter ? 'higher' : 'lower'} is better`;
  const description = [
    direction,
    ...stops.map(({ name, score }) => `${name} ${formatScore(score)}`),
    ...scored.map(({ number, score }) => `Submission ${number}: ${formatScore(score)}`),
  ].join('. ');

  return (
    <div role="img" aria-label={description} className="shrink-0 border-t px-4 pt-4 text-xs">
      <div className="relative mx-3 h-12 sm:mx-0 sm:h-9">
        <div className="flex h-1.5 overflow-hidden rounded-full bg-line">
          <div
            className="bg-good/60"
            style={{
              marginLeft: `${STOPS.target}%`,
              width: `${(gold === undefined ? 100 : STOPS.gold) - STOPS.target}%`,
            }}
          />
          <div className="flex-1 bg-medal" />
        </div>
        {stops.map(({ name, score, at }) => (
          <div
            key={name}
            className="absolute -top-1 flex -translate-x-1/2 flex-col items-center whitespace-nowrap"
            style={{ left: `${at}%` }}
          >
            <span className="mb-1 h-3.5 w-0.5 bg-ink" />
            <span className="text-muted">
              {name} <b className="font-semibold text-ink tabular-nums">{formatScore(score)}</b>
            </span>
          </div>
        ))}
        <span
          className="absolute top-3.5 -translate-x-1/2 whitespace-nowrap text-muted max-sm:top-7.5"
          style={{ left: `${(STOPS.baseline + STOPS.target) / 2}%` }}
        >
          {direction} →
        </span>
        {scored.map(({ id, number, score }) => (
          <span
            key={id}
            title={`Submission ${number}: ${formatScore(score)}`}
            className={`absolute top-0.75 grid size-5 -translate-1/2 animate-pop place-items-center rounded-full border-2 border-accent font-semibold tabular-nums ${id === run?.countingId ? 'z-1 bg-accent text-on-accent' : 'bg-surface text-accent'}`}
            style={{ left: `${placeOnScale(lab.spec, lab.baseline, score)}%` }}
          >
            {number}
          </span>
        ))}
      </div>
    </div>
  );
}

import type { ReactNode } from 'react';
import { Badge } from '@/app/_ui/badge';
import { count, formatPoints, formatScore } from '@/app/_ui/format';
import { Stat } from '@/app/_ui/page-frame';
import { Legend, Scatter } from '@/app/_ui/plot/scatter';
import { Reveal } from '@/app/_ui/reveal';
import { Table, Td, Th } from '@/app/_ui/table';
import type { TournamentLabView } from '@/server/protocol/tournament-views';
import { METRICS } from '@/server/rules/metrics';
import type { Debrief } from '@/server/tournaments/debrief';
import { Spread } from './spread';

interface LabDebriefProps {
  lab: TournamentLabView;
  outcome: Debrief['outcomes'][number];
  you: string | null;
}

function Chart({ title, note, children }: { title: string; note: string; children: ReactNode }): ReactNode {
  return (
    <figure className="min-w-0 space-y-3 card p-4">
      <figcaption>
        <span className="block font-semibold">{title}</span>
        <span className="text-sm text-muted">{note}</span>
      </figcaption>
      {children}
    </figure>
  );
}

export function LabDebrief({ lab, outcome: { baseline, entrants }, you }: LabDebriefProps): ReactNode {
  const { label, higherIsBetter } = METRICS[lab.metric];
  const worseBy = (score: number, than: number): number => (higherIsBetter ? than - score : score - than);
  const meets = (score: number): boolean => worseBy(score, lab.target) <= 0;
  const finals = entrants.map(({ final }) => final).sort(worseBy);
  const middle = (finals.length - 1) / 2;
  const median = ((finals[Math.floor(middle)] ?? NaN) + (finals[Math.ceil(middle)] ?? NaN)) / 2;
  // One wild score would squeeze everyone else into a corner, so the charts stop a little beyond the starter's.
  const charted = entrants.filter(({ live, final }) =>
    [live, final].every((score) => worseBy(score, baseline) <= Math.abs(baseline - lab.target) / 2),
  );
  const offChart = entrants.length - charted.length;
  const named = entrants.filter(({ name }) => name !== null);
  const own = entrants.find(({ id }) => id === you);

  return (
    <div className="space-y-4">
      <dl className="flex flex-wrap gap-x-10 gap-y-3 card p-4">
        <Stat label="Met the target">
          {finals.filter(meets).length} of {finals.length}
        </Stat>
        <Stat label="Met it on live rows only">
          {entrants.filter(({ live, final }) => meets(live) && !meets(final)).length}
        </Stat>
        <Stat label={`Best ${label}`}>{formatScore(finals[0])}</Stat>
        <Stat label="Median">{formatScore(median)}</Stat>
        <Stat label="Baseline">{formatScore(baseline)}</Stat>
        {own && (
          <Stat label="You, live and final">
            {formatScore(own.live)} → {formatScore(own.final)}
          </Stat>
        )}
      </dl>
      {charted.length > 0 && (
        <div className="grid gap-4 md:grid-cols-2">
          <Chart title="The spread of final scores" note={`${higherIsBetter ? 'Higher' : 'Lower'} is better.`}>
            <Spread scores={charted.map(({ final }) => final)} lab={lab} />
          </Chart>
          <Chart
            title="Live against final"
            note={`${higherIsBetter ? 'Below' : 'Above'} the line, the final score was worse than the live one.`}
          >
            <Scatter
              description={`Live against final ${label} for ${count(charted.length, 'entrant')}.`}
              xLabel={`Live ${label}`}
              yLabel={`Final ${label}`}
              guide="diagonal"
              className="h-72"
              points={charted
                .toSorted((a, b) => Number(a.id === you) - Number(b.id === you))
                .map(({ id, name, live, final }) => ({
                  x: live,
                  y: final,
                  series: id === you ? 1 : 0,
                  title: name ?? '',
                }))}
            />
            {own && <Legend items={[{ label: 'Others' }, { label: 'You', series: 1 }]} />}
          </Chart>
        </div>
      )}
      {offChart > 0 && (
        <p className="text-sm text-muted">Left off the charts: {count(offChart, 'entrant')} far behind the baseline.</p>
      )}
      {named.some(({ id }) => id !== you) && (
        <Reveal title="Each entrant, by how much worse the final score was" note="Only staff see names">
          <Table label={`Live and final scores on ${lab.title}`} className="max-h-120">
            <thead>
              <tr>
                <Th>Entrant</Th>
                <Th numeric>Live</Th>
                <Th numeric>Final</Th>
                <Th numeric>Worse by</Th>
                <Th numeric>Points</Th>
              </tr>
            </thead>
            <tbody>
              {named
                .toSorted((a, b) => worseBy(b.final, b.live) - worseBy(a.final, a.live))
                .map(({ id, name, live, final, points }) => (
                  <tr key={id}>
                    <Td className="space-x-2">
                      <bdi className="font-medium">{name}</bdi>
                      {meets(live) && !meets(final) && <Badge tone="gold">Lost the target</Badge>}
                    </Td>
                    <Td numeric>{formatScore(live)}</Td>
                    <Td numeric>{formatScore(final)}</Td>
                    <Td numeric>{formatScore(worseBy(final, live))}</Td>
                    <Td numeric>{formatPoints(points)}</Td>
                  </tr>
                ))}
            </tbody>
          </Table>
        </Reveal>
      )}
    </div>
  );
}

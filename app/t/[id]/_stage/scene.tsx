import type { ReactNode } from 'react';
import type { Show } from '@/server/protocol/tournament-views';
import { Arrivals } from './arrivals';
import { LeadersChart } from './leaders-chart';
import { BehindTheFreeze, Moments, Tally } from './news';
import { Podium, PODIUM_PLACES } from './podium';
import { Rows } from './rows';
import { Spotlight } from './spotlight';

const FRAME = 'grid min-h-0 flex-1 grid-cols-1 gap-5 hall:grid-rows-1';

/** The public picture of each phase. Under `data-hall` it fills the screen; elsewhere it flows down the page. */
export function Scene({ show, now }: { show: Show; now: number }): ReactNode {
  if (show.phase === 'lobby') return <Arrivals show={show} />;
  if (show.phase === 'published') {
    const more = show.rows.length > PODIUM_PLACES;
    return (
      <div className={`${FRAME} ${more ? 'gap-x-8 lg:grid-cols-2 hall:grid-cols-2' : ''}`}>
        <Podium show={show} />
        {more && (
          <div className="grid min-h-0 grid-cols-1 grid-rows-[minmax(0,1fr)_auto] gap-4">
            <Rows show={show} skip={PODIUM_PLACES} />
            <Tally show={show} />
          </div>
        )}
      </div>
    );
  }
  return (
    <div
      className={`${FRAME} lg:grid-cols-[minmax(0,2fr)_minmax(0,1fr)] hall:grid-cols-[minmax(0,2fr)_minmax(23rem,1fr)]`}
    >
      <Rows show={show} />
      <div className={`flex min-h-0 min-w-0 flex-col gap-3 ${show.reveal ? 'max-lg:order-first hall:order-none' : ''}`}>
        {show.reveal ? (
          <Spotlight show={show} reveal={show.reveal} />
        ) : (
          <>
            <Tally show={show} />
            <LeadersChart show={show} now={now} />
            {show.frozenAt === null ? <Moments show={show} /> : <BehindTheFreeze show={show} />}
          </>
        )}
      </div>
    </div>
  );
}

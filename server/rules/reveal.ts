import { entryOf, type Contest } from './contest';
import { tableOf, type Table } from './table';

export const STAGE_ROWS = 10;

/**
 * Whose final result each step shows: first everyone below the frozen top ten at once, then those ten from the bottom.
 * The order rests on the frozen board alone, so it gives nothing away.
 */
export function revealSteps(contest: Contest, frozen: Table): string[][] {
  const leaders = frozen.entries.slice(0, STAGE_ROWS).map(({ id }) => id);
  const rest = contest.contestants.map(({ id }) => id).filter((id) => !leaders.includes(id));
  return [...(rest.length > 0 ? [rest] : []), ...leaders.reverse().map((id) => [id])];
}

/** The board after the steps `shown`: mask, then rank. */
export function revealedTable(contest: Contest, frozen: Table, shown: string[][]): Table {
  const revealed = new Set(shown.flat());
  return tableOf(frozen.tieBreak, [
    ...frozen.entries.filter(({ id }) => !revealed.has(id)),
    ...contest.contestants.flatMap(
      (contestant) => (revealed.has(contestant.id) && entryOf('final', contest, contestant)) || [],
    ),
  ]);
}

import type { z } from 'zod';
import type { Arena } from '../arena';
import { languageStatus } from '../cluster/capacity';
import type { Caller } from '../command';
import { fillLesson } from '../labs/lesson';
import { drawnLab, drawRows, type DrawnLab } from '../labs/store-draws';
import type { Draw, LabSpec } from '../labs/types';
import type { labView } from '../protocol/labs';
import type { Place } from '../protocol/spec';
import { clock } from '../rules/clock';
import { roundScore } from '../rules/points';
import { ok, type Answer } from '../rules/refusal';
import type { Account } from '../rules/roles';
import { gradedUse } from '../tournaments/shared-labs';
import { timingOf, type Run } from './context';
import { takeSeat, type Seat } from './seat';
import { latestRun } from './start';
import { submissionCap } from './view';

/** The page plots and tabulates about this many values; the download has every row. */
const SHOWN_CELLS = 20_000;
const SHOWN_ROWS = 1_000;

export interface LabView extends z.infer<typeof labView> {
  spec: LabSpec;
}

/** The lab that somebody is looking at, and how much of it they may see. */
export interface OpenedLab {
  seat: Seat;
  lab: DrawnLab;
  /** Their latest run here. */
  run: Run | undefined;
  shows: { rows: boolean; hints: boolean; solutions: boolean };
}

export async function openLab(arena: Arena, account: Account | null, place: Place): Promise<Answer<OpenedLab>> {
  const seat = await takeSeat(arena, account, place);
  if (!seat.ok) return seat;
  const run = account ? await latestRun(arena.db, seat, account) : undefined;
  // A run under way keeps its version when the author saves a new one.
  const underWay = run && clock(timingOf({ ...seat, run }), arena.now()).phase !== 'over';
  const lab = underWay ? await drawnLab(arena, run.drawId) : seat.lab;
  const { tournament, entrant, isStaff } = seat;
  const stillToPlay = entrant && entrant.kind !== 'player' && run?.checkAt !== null;
  const released =
    account && tournament?.publishedAt && !stillToPlay
      ? (await gradedUse(arena.db, lab.labId, account.id)) === undefined
      : false;
  const solutions = !tournament || (isStaff && !entrant) || released;
  const rows = solutions || run !== undefined;
  return ok({ seat, lab, run, shows: { rows, hints: solutions || (rows && tournament.hints), solutions } });
}

/** Changes whenever the same person would be shown something else. */
export function editionOf({ lab, shows }: OpenedLab): string {
  return [lab.version, shows.rows, shows.hints, shows.solutions].join();
}

function shownRows({ problem: { trainX, trainY } }: Draw): NonNullable<LabView['train']> {
  const { rows, columns, values } = trainX;
  const count = Math.min(rows, SHOWN_ROWS, Math.ceil(SHOWN_CELLS / columns));
  const picked = Array.from({ length: count }, (_, index) => Math.floor((index * rows) / count));
  return {
    x: picked.map((row) =>
      Array.from(values.subarray(row * columns, (row + 1) * columns), (value) => (Number.isNaN(value) ? null : value)),
    ),
    y: picked.map((row) => trainY[row] ?? NaN),
  };
}

export async function getLab(arena: Arena, { account }: Caller, place: Place): Promise<Answer<{ lab: LabView }>> {
  const opened = await openLab(arena, account, place);
  if (!opened.ok) return opened;
  const { lab, shows, seat } = opened;
  const { tournament } = seat;
  const draw = await drawRows(arena, lab.drawId);
  const lesson = fillLesson(lab.lesson, draw.facts);
  const live = draw.isLive.reduce((sum, flag) => sum + flag, 0);
  const unavailable = lab.spec.languages.flatMap((language) => {
    const status = languageStatus(arena, language);
    return status && !status.available ? [[language, status.reason] as const] : [];
  });
  return ok({
    lab: {
      slug: lab.slug,
      version: lab.version,
      edition: editionOf(opened),
      spec: lab.spec,
      baseline: roundScore(lab.baseline.live, lab.baseline.final !== null),
      rows: { train: draw.problem.trainX.rows, live, final: draw.isLive.length - live },
      limitMs: seat.limitMs,
      submissionCap: submissionCap(lab, tournament),
      ranked: seat.ranked,
      unavailable: Object.fromEntries(unavailable),
      tournament: tournament && {
        id: tournament.id,
        title: tournament.title,
        mode: tournament.mode,
        coach: tournament.coach,
      },
      lesson: {
        brief: shows.rows ? lesson.brief : '',
        teaches: shows.hints ? lesson.teaches : '',
        pitfalls: shows.hints ? lesson.pitfalls : '',
        hint: shows.hints ? lesson.hint : '',
        walkthrough: shows.solutions ? lesson.walkthrough : '',
      },
      starter: shows.rows ? lab.starter : {},
      reference: shows.solutions ? lab.reference : {},
      train: shows.rows ? shownRows(draw) : null,
    },
  });
}

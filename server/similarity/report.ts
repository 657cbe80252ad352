import { sql } from 'drizzle-orm';
import { submissions } from '../../db/schema';
import type { Arena } from '../arena';
import { offload, type Chore } from '../cluster/chores';
import type { InputOf, SignedIn } from '../command';
import type { Solutions } from '../labs/types';
import type { similarityProtocol } from '../protocol/similarity';
import { ok, refuse, type Answer } from '../rules/refusal';
import { gradeOn, resultOf } from '../rules/results';
import { LANGUAGES, type Language, type Verdict } from '../rules/verdicts';
import { stateFor } from '../tournaments/state';
import { nameOf, sheetsOf } from '../tournaments/tables';
import { compare, type Pair, type Program } from './compare';

export interface Entry {
  name: string;
  /** The names that its members gave. */
  people: string[];
  language: Language;
  code: string;
  startedAt: number;
  /** Live scores only, since assistants read this before the result is published. */
  timeline: { id: string; receivedAt: number; verdict: Verdict; score: number | null }[];
}

export interface Report {
  title: string;
  labs: { slug: string; title: string }[];
  lab: string;
  compared: number;
  pairs: Pair[];
  more: boolean;
  /** By the id of the submission that was compared, for those in a pair. */
  entries: Record<string, Entry>;
}

type Compared = ReturnType<typeof compare> & { programs: Program[] };

export const compareChore: Chore<{ submissionIds: string[]; starter: Solutions }, Compared> = {
  name: 'compare submissions',
  async run(db, { submissionIds, starter }) {
    const programs = await db
      .select({ id: submissions.id, language: submissions.language, code: submissions.code })
      .from(submissions)
      .where(sql`${submissions.id} = any(${sql.param(submissionIds)}::uuid[])`)
      .orderBy(submissions.receivedAt, submissions.id);
    const starters = LANGUAGES.map((language) => ({ id: language, language, code: starter[language] ?? '' }));
    const found = compare(programs, starters);
    const paired = new Set(found.pairs.flatMap(({ sides }) => sides.map(({ id }) => id)));
    return { ...found, programs: programs.filter(({ id }) => paired.has(id)) };
  },
};

/** Compares each entrant's counting submission, or their last if none scored. It only reads. */
export async function getReport(
  arena: Arena,
  { account }: SignedIn,
  input: InputOf<typeof similarityProtocol, 'similarity:report'>,
): Promise<Answer<Report>> {
  const found = await stateFor(arena, account, input.tournament, 'assistant');
  if (!found.ok) return found;
  const { state } = found;
  const labs = state.labs.map(({ lab }) => lab);
  const lab = labs.find(({ slug }) => slug === (input.lab ?? slug));
  if (!lab) return refuse('not-found', 'This tournament has no such lab.');
  const work = new Map(
    state.entrants.flatMap((entrant) => {
      const sheet = entrant.kind === 'rehearsal' ? undefined : sheetsOf(state, entrant.id).get(lab.labId);
      const id = sheet && (resultOf('live', lab, sheet)?.submissionId ?? sheet.attempts.at(-1)?.id);
      return sheet && id ? [[id, { entrant, sheet }] as const] : [];
    }),
  );
  const { pairs, more, programs } = await offload(arena, compareChore, {
    submissionIds: [...work.keys()],
    starter: lab.starter,
  });
  const entries = programs.map(({ id, language, code }): [string, Entry] => {
    const { entrant, sheet } = work.get(id)!;
    const timeline = sheet.attempts.map((attempt) => ({
      ...{ id: attempt.id, receivedAt: attempt.receivedAt, verdict: attempt.verdict },
      score: gradeOn('live', lab, attempt)?.score ?? null,
    }));
    const people = entrant.members.flatMap(({ name }) => name || []);
    return [id, { name: nameOf(entrant), people, language, code, startedAt: sheet.startedAt, timeline }];
  });
  return ok({
    ...{ title: state.tournament.title, lab: lab.slug, compared: work.size, pairs, more },
    labs: labs.map(({ slug, spec }) => ({ slug, title: spec.title })),
    entries: Object.fromEntries(entries),
  });
}

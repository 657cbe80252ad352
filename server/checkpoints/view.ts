import type { Response } from '../protocol/checkpoints';
import type { Check, Plot, Question, Sheet, Work } from './types';
import { isDone, isSolved, latestAnswer, openRounds } from './work';

// Views are built field by field and never by spreading a sheet, so that no answer can slip in.

export interface QuestionView {
  type: Question['type'];
  ask: string;
  decimals: number | null;
  unit: string;
  /** The options of a choice, or the steps to put in order. */
  options: { text: string; trace: number[] | null }[];
  /** The latest graded answer. */
  marked: { response: Response; right: boolean; why: string; lab: string | null } | null;
  /** Every answer so far, in words. */
  given: { text: string; right: boolean }[];
}

export interface CheckView {
  id: string;
  title: string;
  text: string;
  optional: boolean;
  plot: Plot | null;
  questions: QuestionView[];
  /** `model` is null until the student's own words are handed in, which ends the check. */
  rule: { ask: string; text: string; model: string | null };
}

/** Of a round that isn't open yet there is only the title. */
export interface RoundView {
  title: string;
  intro: string;
  checks: CheckView[];
}

function viewQuestion(question: Question, work: Work): QuestionView {
  const latest = latestAnswer(work, question);
  const listed = 'options' in question ? question.options : 'steps' in question ? question.steps : [];
  return {
    type: question.type,
    ask: question.ask,
    decimals: question.type === 'number' ? question.decimals : null,
    unit: question.type === 'number' ? question.unit : '',
    options: listed.map((option) => ({ text: option.text, trace: 'trace' in option ? option.trace : null })),
    marked: latest
      ? {
          response: latest.response,
          right: isSolved(work, question),
          why: latest.mistake?.why ?? question.why,
          lab: latest.mistake?.lab ?? null,
        }
      : null,
    given: (work.answers[question.key] ?? []).map(({ given, mistake }) => ({ text: given, right: !mistake })),
  };
}

function viewCheck(check: Check, work: Work): CheckView {
  const { id, title, text, optional, plot, questions, rule } = check;
  return {
    ...{ id, title, text, optional, plot },
    questions: questions.map((question) => viewQuestion(question, work)),
    rule: { ask: rule.ask, text: work.rules[id]?.text ?? '', model: isDone(work, check) ? rule.model : null },
  };
}

export function viewRounds(sheet: Sheet, work: Work): RoundView[] {
  const open = openRounds(sheet, work);
  return sheet.rounds.map((round) =>
    open.includes(round)
      ? { title: round.title, intro: round.intro, checks: round.checks.map((check) => viewCheck(check, work)) }
      : { title: round.title, intro: '', checks: [] },
  );
}

import type { Response } from '../protocol/checkpoints';

/** What a student is told about a wrong answer. */
export interface Mistake {
  /** What staff see it counted under. */
  name: string;
  why: string;
  lab: string | null;
}

export interface Option extends Mistake {
  id: string | null;
  text: string;
  trace: number[] | null;
  right: boolean;
  /** It is right too if the question before was answered with one of these. */
  rightAfter: string[];
}

export type Marking =
  | {
      type: 'number';
      answer: number;
      decimals: number | null;
      unit: string;
      mistakes: (Mistake & { answer: number })[];
    }
  | { type: 'shape'; answer: number[]; mistakes: (Mistake & { answer: number[] })[] }
  | { type: 'choice' | 'choices'; options: Option[] }
  | {
      type: 'order';
      /** As they are shown; `place` is where each belongs. */
      steps: { id: string | null; text: string; place: number }[];
      mistakes: (Mistake & { step: string; before: string })[];
    };

export type Question = Marking & { key: string; ask: string; hint: string; why: string; lab: string | null };

export interface Plot {
  values: number[];
  x: string;
  y: string;
}

export interface Check {
  id: string;
  title: string;
  text: string;
  optional: boolean;
  plot: Plot | null;
  questions: Question[];
  rule: { ask: string; model: string };
}

/** A checkpoint with its numbers drawn. It holds the answers, so it never leaves the server. */
export interface Sheet {
  title: string;
  rounds: { title: string; intro: string; checks: Check[] }[];
}

export interface Graded {
  response: Response;
  /** The response in words. */
  given: string;
  /** Null if it was right. An answer that the file didn't foresee is named after itself. */
  mistake: Mistake | null;
}

export interface Work {
  /** By the question's key, oldest first. */
  answers: Record<string, Graded[]>;
  /** By the check's id. */
  rules: Record<string, { text: string; final: boolean }>;
}

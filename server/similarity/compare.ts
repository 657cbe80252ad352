import type { Language } from '../rules/verdicts';
import { tokenize, type Token } from './tokens';

export interface Program {
  id: string;
  language: Language;
  code: string;
}

export interface Side {
  id: string;
  /** How much of this program's own code the other has too, from 0 to 1. */
  share: number;
  /** Offsets into the code. */
  ranges: [from: number, to: number][];
}

export interface Pair {
  sides: [Side, Side];
  sharedTokens: number;
  /** How many further entrants have the typical shared passage. */
  others: number;
}

/** A passage is this many tokens in a row: about a line. Shorter runs are alike by chance once names are gone. */
const PASSAGE_TOKENS = 12;
const LEAST_TOKENS = 25;
const LEAST_SHARE = 0.4;
/** In a small class, "most" might be just the people who copied. */
const NEVER_COMMON = 3;
export const MOST_PAIRS = 50;

interface Parsed extends Program {
  tokens: Token[];
  /** The passage that starts at each token. */
  passages: number[];
}

/** 1 for each token inside a passage that passes the test. */
function covered({ tokens, passages }: Parsed, test: (passage: number) => boolean): Uint8Array {
  const marks = new Uint8Array(tokens.length);
  passages.forEach((passage, at) => test(passage) && marks.fill(1, at, at + PASSAGE_TOKENS));
  return marks;
}

function rangesOf(tokens: Token[], marks: Uint8Array): Side['ranges'] {
  const ranges: Side['ranges'] = [];
  tokens.forEach(({ from, to }, at) => {
    if (marks[at] && marks[at - 1]) ranges.at(-1)![1] = to;
    else if (marks[at]) ranges.push([from, to]);
  });
  return ranges;
}

function total(marks: Uint8Array): number {
  return marks.reduce((sum, mark) => sum + mark, 0);
}

/** Which programs have each passage. */
function holdersOf(passagesOf: Iterable<number>[]): Map<number, number[]> {
  const holders = new Map<number, number[]>();
  passagesOf.forEach((passages, program) => {
    for (const passage of new Set(passages)) {
      if (!holders.get(passage)?.push(program)) holders.set(passage, [program]);
    }
  });
  return holders;
}

/** Every two programs that share a passage, the most evidence first. A passage counts for more the fewer have it. */
function candidates(holders: Map<number, number[]>, count: number): [number, number][] {
  const evidence = new Float32Array(count * count);
  for (const programs of holders.values()) {
    const weight = Math.log(count / (programs.length - 1)) / Math.sqrt(programs.length);
    for (let a = 0; a < programs.length; a++) {
      for (let b = 0; b < a; b++) evidence[programs[b]! * count + programs[a]!]! += weight;
    }
  }
  const found: number[] = [];
  evidence.forEach((amount, cell) => amount > 0 && found.push(cell));
  return found.sort((a, b) => evidence[b]! - evidence[a]!).map((cell) => [Math.floor(cell / count), cell % count]);
}

/** The most telling pairs. `more` says that the list was cut. */
export function compare(programs: Program[], starters: Program[]): { pairs: Pair[]; more: boolean } {
  const numbers = new Map<string, number>();
  const numberOf = (text: string): number => numbers.get(text) ?? numbers.set(text, numbers.size).size - 1;
  function parse(program: Program): Parsed {
    const tokens = tokenize(program.language, program.code);
    const kinds = tokens.map(({ kind }) => numberOf(kind));
    const passages = kinds
      .slice(PASSAGE_TOKENS - 1)
      .map((_, at) => numberOf(program.language + kinds.slice(at, at + PASSAGE_TOKENS).join()));
    return { ...program, tokens, passages };
  }
  const parsed = programs.map(parse);
  const ordinary = new Set(starters.flatMap((starter) => parse(starter).passages));
  const writers = { python: 0, javascript: 0 };
  for (const { language } of programs) writers[language]++;
  for (const [passage, holders] of holdersOf(parsed.map(({ passages }) => passages))) {
    if (holders.length > Math.max(NEVER_COMMON, writers[parsed[holders[0]!]!.language] / 2)) ordinary.add(passage);
  }

  const own = parsed.map((program) => {
    const marks = covered(program, (passage) => ordinary.has(passage)).map((mark) => 1 - mark);
    const passages = program.passages.filter((_, at) => marks.subarray(at, at + PASSAGE_TOKENS).includes(1));
    return { program, marks, size: total(marks), passages: new Set(passages) };
  });
  const holders = holdersOf(own.map(({ passages, size }) => (size < LEAST_TOKENS ? [] : passages)));

  const pairs: Pair[] = [];
  for (const [a, b] of candidates(holders, programs.length)) {
    const both = [own[a]!, own[b]!] as const;
    const shared = new Set([...both[0].passages].filter((passage) => both[1].passages.has(passage)));
    const found = both.map(({ program, marks, size }) => {
      const alike = covered(program, (passage) => shared.has(passage)).map((mark, at) => mark & marks[at]!);
      return { program, alike, tokens: total(alike), share: total(alike) / size };
    });
    const sharedTokens = Math.min(...found.map(({ tokens }) => tokens));
    if (sharedTokens < LEAST_TOKENS || found.every(({ share }) => share < LEAST_SHARE)) continue;
    if (pairs.length === MOST_PAIRS) return { pairs, more: true };
    const sides = found.map(({ program: { id, tokens }, alike, share }) => ({
      ...{ id, share },
      ranges: rangesOf(tokens, alike),
    }));
    const spread = [...shared].map((passage) => holders.get(passage)!.length).sort((x, y) => x - y);
    pairs.push({ sides: sides as Pair['sides'], sharedTokens, others: spread[spread.length >> 1]! - 2 });
  }
  return { pairs, more: false };
}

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

/** What is left of a program without the ordinary passages. */
interface Own {
  program: Parsed;
  /** 1 for each token that is left. */
  marks: Uint8Array;
  size: number;
  passages: Set<number>;
}

/** How many of a program's own tokens each of the programs has too. */
function tokensIn({ program, marks }: Own, holders: Map<number, number[]>, count: number): Uint32Array {
  const before = [0];
  marks.forEach((mark, at) => before.push(before[at]! + mark));
  const [tokens, countedTo] = [new Uint32Array(count), new Uint32Array(count)];
  program.passages.forEach((passage, at) => {
    for (const other of holders.get(passage) ?? []) {
      tokens[other]! += before[at + PASSAGE_TOKENS]! - before[Math.max(at, countedTo[other]!)]!;
      countedTo[other] = at + PASSAGE_TOKENS;
    }
  });
  return tokens;
}

/** Every two programs that share enough, the most evidence first. A passage counts for more the fewer have it. */
function closePairs(own: Own[], holders: Map<number, number[]>): [Own, Own][] {
  const count = own.length;
  const tokens = own.map((one) => tokensIn(one, holders, count));
  const close = own.flatMap((one, a) => {
    const evidence = new Float64Array(count);
    for (const passage of one.passages) {
      const programs = holders.get(passage) ?? [];
      const weight = Math.log(count / (programs.length - 1)) / Math.sqrt(programs.length);
      for (const other of programs) evidence[other]! += weight;
    }
    return own.flatMap((other, b) => {
      const [ofOne, ofOther] = [tokens[a]![b]!, tokens[b]![a]!];
      const isClose =
        Math.min(ofOne, ofOther) >= LEAST_TOKENS && Math.max(ofOne / one.size, ofOther / other.size) >= LEAST_SHARE;
      return a < b && isClose ? [{ pair: [one, other] as [Own, Own], evidence: evidence[b]! }] : [];
    });
  });
  return close.sort((a, b) => b.evidence - a.evidence).map(({ pair }) => pair);
}

function describe([a, b]: [Own, Own], holders: Map<number, number[]>): Pair {
  const shared = new Set([...a.passages].filter((passage) => b.passages.has(passage)));
  function side({ program, marks, size }: Own): Side {
    const alike = covered(program, (passage) => shared.has(passage)).map((mark, at) => mark & marks[at]!);
    return { id: program.id, share: total(alike) / size, ranges: rangesOf(program.tokens, alike) };
  }
  const spread = [...shared].map((passage) => holders.get(passage)!.length).sort((x, y) => x - y);
  return { sides: [side(a), side(b)], others: spread[spread.length >> 1]! - 2 };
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

  const own = parsed.map((program): Own => {
    const marks = covered(program, (passage) => ordinary.has(passage)).map((mark) => 1 - mark);
    const passages = program.passages.filter((_, at) => marks.subarray(at, at + PASSAGE_TOKENS).includes(1));
    return { program, marks, size: total(marks), passages: new Set(passages) };
  });
  const holders = holdersOf(own.map(({ passages }) => passages));
  const close = closePairs(own, holders);
  return { pairs: close.slice(0, MOST_PAIRS).map((pair) => describe(pair, holders)), more: close.length > MOST_PAIRS };
}

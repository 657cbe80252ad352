import { FACT, fillFacts } from '../rules/facts';
import type { Lesson } from './types';

export const LESSON_HEADINGS: Record<keyof Lesson, string> = {
  brief: 'Brief',
  teaches: 'What it teaches',
  walkthrough: 'Walkthrough',
  pitfalls: 'Common pitfalls',
  hint: 'Hint',
};

export const LESSON_SECTIONS = Object.keys(LESSON_HEADINGS) as (keyof Lesson)[];

function mapSections(text: (section: keyof Lesson) => string): Lesson {
  return Object.fromEntries(LESSON_SECTIONS.map((section) => [section, text(section)])) as Record<keyof Lesson, string>;
}

/** Splits lesson.md at its five headings. Any level counts, since a missed heading would put the answer in the brief. */
export function parseLesson(markdown: string): Lesson {
  const sections = mapSections(() => '');
  let current: keyof Lesson = 'brief';
  let inCode = false;
  for (const line of markdown.split(/\r\n?|\n/)) {
    if (/^\s*(```|~~~)[^`]*$/.test(line)) inCode = !inCode;
    const title = inCode ? undefined : /^ {0,3}#+\s*([\w ]+)[:#\s]*$/.exec(line.slice(0, 80))?.[1];
    const next = LESSON_SECTIONS.find((name) => LESSON_HEADINGS[name].toLowerCase() === title?.trim().toLowerCase());
    if (next) current = next;
    else sections[current] += `${line}\n`;
  }
  return mapSections((section) => sections[section].trim());
}

/** The text of lesson.md. */
export function formatLesson(lesson: Lesson): string {
  return LESSON_SECTIONS.filter((section) => lesson[section].trim())
    .map((section) => `## ${LESSON_HEADINGS[section]}\n\n${lesson[section].trim()}\n`)
    .join('\n');
}

export function fillLesson(lesson: Lesson, facts: Record<string, string>): Lesson {
  return mapSections((section) => fillFacts(lesson[section], facts));
}

export function factsUsedBy(lesson: Lesson): string[] {
  const uses = LESSON_SECTIONS.flatMap((section) => [...lesson[section].matchAll(FACT)]);
  return [...new Set(uses.map((use) => use[1]!))];
}

import { z } from 'zod';
import { METRIC_NAMES } from '../rules/metrics';
import { language } from './spec';

export const grade = z.object({ score: z.number(), points: z.number(), gold: z.boolean() });

/** The part of lab.yaml that concerns a player. */
export const labSpec = z.object({
  title: z.string(),
  summary: z.string().describe('One sentence for the lab list'),
  topic: z.string(),
  difficulty: z.enum(['easy', 'medium', 'hard']),
  minutes: z.number(),
  metric: z.enum(METRIC_NAMES),
  target: z.number().describe('The score that earns full points'),
  gold: z.number().optional(),
  points: z.number(),
  languages: z.array(language),
  limits: z.record(language, z.object({ cpuMs: z.number(), memoryMb: z.number() })),
  packages: z.array(z.string()).describe('What Python may import besides numpy'),
  features: z.array(z.string()).describe('Names of the columns of X'),
  label: z.string(),
  classes: z.array(z.string()).optional().describe('For classification: the name of class 0, class 1 and so on'),
  source: z.enum(['generated', 'uploaded']),
});

export const lesson = z.object({
  brief: z.string(),
  teaches: z.string(),
  walkthrough: z.string(),
  pitfalls: z.string(),
  hint: z.string(),
});

export const labSummary = labSpec
  .pick({
    title: true,
    summary: true,
    topic: true,
    difficulty: true,
    minutes: true,
    points: true,
    metric: true,
    languages: true,
  })
  .extend({
    slug: z.string(),
    visibility: z.enum(['private', 'class', 'open']),
    best: grade.nullable().describe('Your best finished run'),
    running: z.boolean().describe('Whether you have a run under way'),
  });

const byLanguage = z.partialRecord(language, z.string());

export const labView = z.object({
  slug: z.string(),
  version: z.number(),
  edition: z.string().describe('Changes whenever you would be shown something else'),
  spec: labSpec,
  baseline: z.number().describe("The starter's score on the live rows"),
  rows: z.object({ train: z.number(), live: z.number(), final: z.number() }),
  limitMs: z.number(),
  submissionCap: z.number(),
  ranked: z.boolean(),
  unavailable: byLanguage.describe("Why a language can't be used on this server just now"),
  tournament: z
    .object({ id: z.string(), title: z.string(), mode: z.enum(['race', 'window']), coach: z.boolean() })
    .nullable(),
  lesson: lesson.describe('Markdown. What a tournament withholds is empty'),
  starter: byLanguage,
  reference: byLanguage,
  train: z
    .object({ x: z.array(z.array(z.number().nullable())), y: z.array(z.number()) })
    .nullable()
    .describe('The training rows, evenly thinned if there are many, or null while withheld. A missing cell is null'),
});

import { parseDocument } from 'yaml';
import { z } from 'zod';
import { LIMITS } from '../rules/limits';
import { METRIC_NAMES, METRICS } from '../rules/metrics';
import { compareScores } from '../rules/points';
import { ok, refuse, type Answer } from '../rules/refusal';
import { BINARY_METRICS } from '../rules/scoring';
import { LANGUAGES, type Language } from '../rules/verdicts';
import { PACKAGES } from '../sandbox/types';
import { PROBES, type LabSpec } from './types';

const DIFFICULTIES = {
  easy: { minutes: 5, points: 10 },
  medium: { minutes: 10, points: 25 },
  hard: { minutes: 15, points: 50 },
} as const;

/** YAML reads an unquoted 2024 or true as something other than text, but as a name it means the same. */
const text = (maxLength: number): z.ZodType<string> =>
  z.preprocess(
    (value) => (typeof value === 'number' || typeof value === 'boolean' ? String(value) : value),
    z.string().trim().min(1).max(maxLength),
  );

const names = z
  .array(text(200))
  .refine((list) => new Set(list).size === list.length, 'two names are the same; make each one different');

const jobLimits = z
  .strictObject({
    cpuMs: z.int().min(100).max(60_000).default(LIMITS.cpuMs),
    memoryMb: z.int().min(32).max(2048).default(LIMITS.memoryMb),
  })
  .prefault({});

const fields = z.strictObject({
  title: text(120),
  summary: z.string().trim().max(300).default(''),
  topic: text(60).optional(),
  difficulty: z.enum(['easy', 'medium', 'hard']).default('medium'),
  minutes: z.int().min(1).max(10_080).optional(),
  points: z.number().min(0.1).max(10_000).multipleOf(0.1).optional(),
  order: z.int().min(0).max(1_000_000).optional(),
  metric: z.enum(METRIC_NAMES),
  target: z.number(),
  gold: z.number().optional(),
  languages: z.array(z.enum(LANGUAGES)).min(1).optional(),
  limits: z.strictObject({ python: jobLimits, javascript: jobLimits }).prefault({}),
  packages: z.array(z.enum(PACKAGES)).default([]),
  features: names.min(1).max(LIMITS.uploadColumns),
  label: text(200),
  classes: names.min(2).max(1000).optional(),
  probes: z.array(z.enum(PROBES)).default([]),
  naiveReachesTarget: z.boolean().optional(),
});

const schema = fields.superRefine(({ metric, target, gold, classes, naiveReachesTarget }, context) => {
  const fault = (field: string, message: string): void => context.addIssue({ code: 'custom', path: [field], message });
  const { label, task, higherIsBetter } = METRICS[metric];
  if (gold !== undefined && compareScores(metric, gold, target) >= 0) {
    fault('gold', `must be ${higherIsBetter ? 'higher' : 'lower'} than the target, since the metric is ${label}`);
  }
  if (naiveReachesTarget && gold === undefined) fault('naiveReachesTarget', 'needs a gold mark for it to miss');
  if (task === 'regression' && classes) fault('classes', `${label} is for regression, which has no classes`);
  if (task === 'classification' && !classes) fault('classes', `${label} needs the names of the classes`);
  if (classes && classes.length > 2 && BINARY_METRICS.includes(metric)) {
    fault('metric', `${label} is for two classes; with ${classes.length}, use accuracy or f1-macro`);
  }
});

/** Reads lab.yaml. `folder` is what the rest of the folder implies. */
export function parseSpec(
  yaml: string,
  folder: { source: LabSpec['source']; starterLanguages: Language[] },
): Answer<{ spec: LabSpec }> {
  let value: unknown;
  try {
    const document = parseDocument(yaml);
    if (document.errors[0]) throw document.errors[0];
    value = document.toJS();
  } catch (error) {
    return refuse('bad-input', `lab.yaml: ${(error as Error).message.split('\n')[0]!.replace(/:$/, '')}`);
  }
  const parsed = schema.safeParse(value, { error: (issue) => (issue.input === undefined ? 'is missing' : undefined) });
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => (path.length ? `${path.join('.')}: ` : '') + message);
    return refuse('bad-input', `lab.yaml: ${faults.slice(0, 5).join('; ')}`);
  }
  const { data } = parsed;
  const spec: LabSpec = {
    ...data,
    topic: data.topic ?? (data.classes ? 'Classification' : 'Regression'),
    minutes: data.minutes ?? DIFFICULTIES[data.difficulty].minutes,
    points: data.points ?? DIFFICULTIES[data.difficulty].points,
    languages: LANGUAGES.filter((language) => (data.languages ?? folder.starterLanguages).includes(language)),
    source: folder.source,
  };
  return ok({ spec });
}

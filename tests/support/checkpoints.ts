import fs from 'node:fs';
import path from 'node:path';
import type { Check } from '../../server/checkpoints/types';
import { packageRoot } from '../../server/paths';

/** The example in the manual, which is thereby kept true. */
export const EXAMPLE = /```yaml\n([^`]+)```/.exec(
  fs.readFileSync(path.join(packageRoot, 'docs', 'checkpoints.md'), 'utf8'),
)![1]!;

/** What a student who knows the material would send, rounding as they are asked to. */
export function rightResponses({ questions }: Check) {
  let earlier: string | null = null;
  return questions.map((question) => {
    if (question.type === 'number') return String(Number(question.answer.toFixed(question.decimals ?? 4)));
    if (question.type === 'shape') return question.answer.join('x');
    if (question.type === 'order') {
      return question.steps.map((_, place) => question.steps.findIndex((step) => step.place === place));
    }
    const { options } = question;
    const right = options.filter((option) => option.right || option.rightAfter.includes(earlier!));
    earlier = right[0]!.id;
    return right.slice(0, question.type === 'choice' ? 1 : undefined).map((option) => options.indexOf(option));
  });
}

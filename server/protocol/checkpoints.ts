import { z } from 'zod';
import { CHECKPOINT_LIMITS } from '../rules/limits';
import { id, nothing, slug, storable, text, type Protocol } from './spec';

/** What was typed, or positions in the list of options: those picked, or all of them in the chosen order. */
const response = z.union([text(CHECKPOINT_LIMITS.typedCharacters), z.array(z.int().min(0)).max(20)]);
export type Response = z.infer<typeof response>;

const ofCheck = z.object({ attempt: id, check: slug });
const ofClass = z.object({ classId: id });

export const checkpointProtocol = {
  'checkpoint:list': { summary: 'The checkpoints open to you, with your progress', input: nothing },
  'checkpoint:start': {
    summary: 'Start your attempt with this number. If it has been started already, get your latest',
    input: z.object({ checkpoint: slug, number: z.int().min(1).default(1) }),
  },
  'checkpoint:attempt': {
    summary: "An attempt of yours, or of your class's student",
    input: z.object({ attempt: id }),
  },
  'checkpoint:answer': {
    summary: "Have a check's answers graded. They are in the order of its questions, with null for one left open",
    input: ofCheck.extend({ responses: z.array(response.nullable()).max(20) }),
  },
  'checkpoint:explain': {
    summary: 'Save the rule in your own words. With `final`, hand it in and see the model answer',
    input: ofCheck.extend({
      text: storable.max(
        CHECKPOINT_LIMITS.ruleCharacters,
        `may have at most ${CHECKPOINT_LIMITS.ruleCharacters} characters`,
      ),
      final: z.boolean().default(false),
    }),
  },
  'checkpoint:completion': { summary: 'Who in a class has completed which checkpoint', input: ofClass },
  'checkpoint:results': {
    summary: "A class's results for each question, with the written explanations",
    input: ofClass.extend({ checkpoint: slug }),
  },
  'checkpoint:upload': {
    summary: 'Add a checkpoint to a class, or replace the file of one that it has',
    input: ofClass.extend({ file: z.instanceof(Uint8Array, { error: 'must be a file' }), replace: id.optional() }),
    route: 'POST /api/classes/{classId}/checkpoints',
    upload: true,
  },
  'checkpoint:withdraw': {
    summary: "Take a class's checkpoint off its learning path, keeping every attempt, or offer it again",
    input: ofClass.extend({ checkpoint: id, withdrawn: z.boolean() }),
  },
  'checkpoint:download': {
    summary: "A checkpoint's file, answers included",
    input: ofClass.extend({ checkpoint: slug }),
    route: 'GET /api/classes/{classId}/checkpoints/{checkpoint}/file',
  },
} satisfies Protocol;

import { eq } from 'drizzle-orm';
import { uploads } from '../../db/schema';
import type { Arena } from '../arena';
import { offload, type Chore } from '../cluster/chores';
import { delegate, type Errand } from '../cluster/errands';
import type { InputOf, SignedIn } from '../command';
import { buildLab, type BuiltLab } from '../labs/import/build';
import { proposeTarget } from '../labs/import/propose';
import { parseLab } from '../labs/read';
import { newSeed } from '../labs/store';
import type { LabFiles } from '../labs/types';
import type { authoringProtocol } from '../protocol/authoring';
import { ok, refuse, type Answer } from '../rules/refusal';
import type { Sandbox } from '../sandbox/types';
import { recordOutcome, runCheck } from './check';
import { addOwnLab } from './edits';
import { judgesHavePackages, loadSource, type ImportRequest } from './uploads';

export const buildFromUpload: Chore<ImportRequest & { seed: string }, Answer<BuiltLab>> = {
  name: 'build a lab',
  async run(db, request) {
    const loaded = await loadSource(db, request);
    return loaded.ok ? buildLab(loaded.source, loaded.name, request.seed) : loaded;
  },
};

export const storeBuilt: Chore<
  ImportRequest & { files: LabFiles; notes: string[] },
  Answer<{ labId: string; slug: string; revision: number }>
> = {
  name: 'store a built lab',
  async run(db, { ownerId, uploadId, testUploadId, choices, now, files, notes }) {
    const parsed = parseLab(files);
    if (!parsed.ok) return parsed;
    return db.transaction(async (tx) => {
      // Taking the upload is what makes a repeated request create only one lab.
      const taken = await tx.delete(uploads).where(eq(uploads.id, uploadId)).returning({ id: uploads.id });
      if (taken.length === 0)
        return refuse('conflict', 'A lab has already been made from this upload. It is in your list.');
      if (testUploadId) await tx.delete(uploads).where(eq(uploads.id, testUploadId));
      return ok(await addOwnLab(tx, ownerId, parsed.lab, now, { choices, notes }));
    });
  },
};

/** For one set of rows and limits. The check then reuses the runs that the target was proposed from. */
function runningEachOnce(sandbox: Sandbox): Sandbox {
  const runs = new Map<string, ReturnType<Sandbox['run']>>();
  return {
    ...sandbox,
    run(job) {
      const key = `${job.language} ${job.code}`;
      if (!runs.has(key)) runs.set(key, sandbox.run(job));
      return runs.get(key)!;
    },
  };
}

export const createErrand: Errand<ImportRequest, Answer<{ slug: string }>> = {
  name: 'create a lab',
  async run(arena, judge, request) {
    const sandbox = runningEachOnce(judge);
    const seed = newSeed();
    const built = await offload(arena, buildFromUpload, { ...request, seed });
    if (!built.ok) return built;
    const { rows, shape, preview } = built;
    const proposal = await proposeTarget(sandbox, built.files, rows, shape, request.choices.target);
    if (!proposal.ok) return proposal;
    const files = { ...built.files, ...proposal.changed };
    const parsed = parseLab({ ...files, 'data.csv': '' });
    if (!parsed.ok) return parsed;
    const notes = [...preview.warnings, ...proposal.warnings];
    // For a large table each takes seconds. A lab whose check broke down is kept, and its author checks it again.
    const [stored, outcome] = await Promise.all([
      offload(arena, storeBuilt, { ...request, files, notes }),
      runCheck(sandbox, { ...parsed.lab, rows }, seed, preview.lab.leaks).catch((error: unknown) =>
        arena.log.error({ err: error }, 'a check failed'),
      ),
    ]);
    if (!stored.ok) return stored;
    if (outcome) await recordOutcome(arena, stored, outcome);
    return ok({ slug: stored.slug });
  },
};

export async function createLab(
  arena: Arena,
  { account }: SignedIn,
  input: InputOf<typeof authoringProtocol, 'author:create'>,
): Promise<Answer<{ slug: string }>> {
  if (input.choices.packages && !judgesHavePackages(arena)) {
    return refuse('bad-input', "This server's judges don't have scikit-learn, pandas and scipy.");
  }
  return delegate(arena, createErrand, { ...input, ownerId: account.id, now: arena.now() });
}

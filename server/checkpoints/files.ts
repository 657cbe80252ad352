import { and, eq } from 'drizzle-orm';
import { only } from '../../db/client';
import { checkpoints, classes, labs } from '../../db/schema';
import { requireMember } from '../accounts/membership';
import { logAction } from '../accounts/staff-log';
import type { Arena } from '../arena';
import type { InputOf, SignedIn } from '../command';
import { mayPractise } from '../labs/store-access';
import type { checkpointProtocol } from '../protocol/checkpoints';
import { CHECKPOINT_LIMITS } from '../rules/limits';
import type { Download } from '../protocol/spec';
import { ok, refuse, type Answer } from '../rules/refusal';
import { checkpointsOf, NO_SUCH_CHECKPOINT } from './catalogue';
import { checkCheckpoint, findUnknownLabs } from './read';

type Input<Name extends keyof typeof checkpointProtocol> = InputOf<typeof checkpointProtocol, Name>;

export async function uploadCheckpoint(
  { db }: Arena,
  { account, receivedAt }: SignedIn,
  { classId, file, replace }: Input<'checkpoint:upload'>,
): Promise<Answer<{ checkpoint: string; title: string }>> {
  const access = await requireMember(db, account, classId, 'instructor');
  if (!access.ok) return access;
  const read = checkCheckpoint(file);
  if (!read.ok) return read;
  const { source, definition } = read;
  const known = await db.select({ slug: labs.slug }).from(labs).where(mayPractise(account));
  const unknown = findUnknownLabs(
    definition,
    known.map(({ slug }) => slug),
  );
  if (unknown.length > 0) return read.blame(unknown);

  return db.transaction(async (tx) => {
    await tx.select({ id: classes.id }).from(classes).where(eq(classes.id, classId)).for('no key update');
    const { title } = definition;
    const present = await checkpointsOf(tx, classId);
    const own = present.filter((checkpoint) => checkpoint.classId !== null);
    if (replace && !own.some(({ id }) => id === replace)) return NO_SUCH_CHECKPOINT;
    if (present.some((other) => other.id !== replace && other.definition.title === title)) {
      return refuse(
        'conflict',
        `The class has a checkpoint called "${title}". Change the title, or replace that one's file.`,
      );
    }
    if (!replace && own.length >= CHECKPOINT_LIMITS.perClass) {
      return refuse('limit', `A class may have ${CHECKPOINT_LIMITS.perClass} checkpoints of its own.`);
    }
    const saving = replace
      ? tx.update(checkpoints).set({ source, definition }).where(eq(checkpoints.id, replace))
      : tx.insert(checkpoints).values({ classId, source, definition, createdAt: receivedAt });
    const { id } = only(await saving.returning());
    const action = `${replace ? 'replaced' : 'added'} the checkpoint "${title}"`;
    await logAction(tx, { classId, actorId: account.id, action, at: receivedAt });
    return ok({ checkpoint: id, title });
  });
}

export async function withdrawCheckpoint(
  { db }: Arena,
  { account, receivedAt }: SignedIn,
  { classId, checkpoint, withdrawn }: Input<'checkpoint:withdraw'>,
): Promise<Answer> {
  const access = await requireMember(db, account, classId, 'instructor');
  if (!access.ok) return access;
  return db.transaction(async (tx) => {
    const [changed] = await tx
      .update(checkpoints)
      .set({ withdrawn })
      .where(and(eq(checkpoints.id, checkpoint), eq(checkpoints.classId, classId)))
      .returning({ definition: checkpoints.definition });
    if (!changed) return NO_SUCH_CHECKPOINT;
    const action = `${withdrawn ? 'withdrew' : 'offered'} the checkpoint "${changed.definition.title}"`;
    await logAction(tx, { classId, actorId: account.id, action, at: receivedAt });
    return ok();
  });
}

export async function downloadCheckpoint(
  { db }: Arena,
  { account }: SignedIn,
  { classId, checkpoint }: Input<'checkpoint:download'>,
): Promise<Answer<Download>> {
  const access = await requireMember(db, account, classId, 'instructor');
  if (!access.ok) return access;
  const found = (await checkpointsOf(db, classId)).find(({ id }) => id === checkpoint);
  if (!found) return NO_SUCH_CHECKPOINT;
  const name = `${found.definition.title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}.yaml`;
  return ok({ file: { name, type: 'application/yaml; charset=utf-8', content: found.source } });
}

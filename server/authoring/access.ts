import { and, eq } from 'drizzle-orm';
import { labs } from '../../db/schema';
import type { Arena } from '../arena';
import { signedIn, type SignedIn, type UseCase } from '../command';
import type { LabRow } from '../labs/store';
import { refuse, type Answer, type Refusal } from '../rules/refusal';

export function asAuthor<Input, Result extends Answer>(
  useCase: UseCase<Input, Result, SignedIn>,
): UseCase<Input, Result | Refusal> {
  return signedIn<Input, Result | Refusal>(async (arena, caller, input) =>
    caller.account.role === 'student'
      ? refuse('forbidden', 'Only instructors can make labs. An admin can give you that role.')
      : useCase(arena, caller, input),
  );
}

export async function findOwnLab(arena: Arena, { account }: SignedIn, slug: string): Promise<Answer<{ lab: LabRow }>> {
  const [lab] = await arena.db
    .select()
    .from(labs)
    .where(and(eq(labs.slug, slug), eq(labs.authorId, account.id)));
  return lab ? { ok: true, lab } : refuse('not-found', `You have no lab "${slug}".`);
}

/** For a use case on one of the caller's own labs. To anyone else, an admin too, the lab doesn't exist. */
export function onOwnLab<Input extends { lab: string }, Result extends Answer>(
  useCase: (arena: Arena, lab: LabRow, input: Input, caller: SignedIn) => Promise<Result>,
): UseCase<Input, Result | Refusal> {
  return asAuthor<Input, Result | Refusal>(async (arena, caller, input) => {
    const found = await findOwnLab(arena, caller, input.lab);
    return found.ok ? useCase(arena, found.lab, input, caller) : found;
  });
}

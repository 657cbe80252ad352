import { and, desc, eq, isNull } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { classes, members, tournaments } from '../../db/schema';
import { createStudent } from '../accounts/sign-up';
import type { Arena } from '../arena';
import type { Caller, InputOf } from '../command';
import { claimEntry, rosterAsks, type RosterAsks } from '../grades/roster/claim';
import type { classProtocol } from '../protocol/classes';
import { timesOf } from '../rules/phases';
import { ok, refuse, type Answer } from '../rules/refusal';
import type { Account } from '../rules/roles';
import { enrolEverywhere, signalMemberChanged } from '../tournaments/enrol';

export interface Destination {
  classId: string;
  /** The tournament to go straight to, if one is under way or about to be. */
  tournament: string | null;
}

async function destination(arena: Arena, classId: string): Promise<Destination> {
  const open = await arena.db
    .select()
    .from(tournaments)
    .where(and(eq(tournaments.classId, classId), isNull(tournaments.endedAt)))
    .orderBy(desc(tournaments.createdAt));
  const inPhase = (...phases: string[]): string | undefined =>
    open.find((one) => phases.includes(timesOf(one, arena.now()).phase))?.id;
  return { classId, tournament: inPhase('running', 'paused') ?? inPhase('lobby') ?? null };
}

/** `member` is where to send somebody who is in the class already. */
export async function peekClass(
  arena: Arena,
  { account }: Caller,
  { code }: { code: string },
): Promise<Answer<{ classId: string; name: string; member: Destination | null; asks: RosterAsks }>> {
  const [found] = await arena.db.select().from(classes).where(eq(classes.joinCode, code));
  if (!found) return refuse('not-found', `No class has the code ${code}. Check it against the screen.`);
  const [member] = account
    ? await arena.db
        .select()
        .from(members)
        .where(and(eq(members.classId, found.id), eq(members.userId, account.id)))
    : [];
  if (member?.removedAt)
    return refuse('forbidden', 'The staff have removed you from this class. Ask them to add you back.');
  if (!member && !found.joining)
    return refuse(
      'closed',
      `${found.name} is closed to new members. Ask its staff, or sign in if you have joined already.`,
    );
  return ok({
    classId: found.id,
    name: found.name,
    member: member ? await destination(arena, found.id) : null,
    asks: await rosterAsks(arena.db, found.id),
  });
}

export async function joinClass(
  arena: Arena,
  caller: Caller,
  input: InputOf<typeof classProtocol, 'class:join'>,
): Promise<Answer<Destination & { ticket: string | null }>> {
  const found = await peekClass(arena, input.account ? { ...caller, account: null } : caller, input);
  if (!found.ok) return found;
  if (found.member) return ok({ ...found.member, ticket: null });
  const { classId } = found;
  let userId = '';

  async function add(tx: Queries, account: Account): Promise<void> {
    userId = account.id;
    await tx
      .insert(members)
      .values({ classId, userId, role: 'student', name: input.name, joinedAt: arena.now() })
      .onConflictDoNothing();
    await enrolEverywhere(tx, classId, userId);
    // A claim that fails keeps nobody out. They are asked again inside.
    await claimEntry(tx, { classId, userId }, input);
  }

  const { account } = caller;
  const created = input.account ? await createStudent(arena, input.account, add) : null;
  if (created && !created.ok) return created;
  if (!created && !account) return refuse('sign-in', 'Sign in, or choose a handle and a password.');
  if (!created && account) await arena.db.transaction((tx) => add(tx, account));
  await signalMemberChanged(arena, classId, userId);
  return ok({ ...(await destination(arena, classId)), ticket: created?.ticket ?? null });
}

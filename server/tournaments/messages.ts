import { and, desc, eq, isNull, or } from 'drizzle-orm';
import { messages } from '../../db/schema';
import type { Arena } from '../arena';
import type { InputOf, SignedIn } from '../command';
import type { Message } from '../protocol/tournament-views';
import type { tournamentProtocol } from '../protocol/tournaments';
import { ok, refuse, type Answer } from '../rules/refusal';
import { act } from './act';
import { stateFor } from './state';

type Input<Name extends keyof typeof tournamentProtocol> = InputOf<typeof tournamentProtocol, Name>;

const MAX_OPEN_QUESTIONS = 3;

export const messageColumns = {
  id: messages.id,
  at: messages.at,
  question: messages.question,
  answer: messages.answer,
  toAll: messages.toAll,
};

/** Announcements, answers to all, and the player's own questions; never who else asked. The latest first. */
export function messagesFor(arena: Arena, tournamentId: string, userId: string): Promise<Message[]> {
  return arena.db
    .select(messageColumns)
    .from(messages)
    .where(and(eq(messages.tournamentId, tournamentId), or(eq(messages.toAll, true), eq(messages.askerId, userId))))
    .orderBy(desc(messages.at));
}

export async function askQuestion(
  arena: Arena,
  { account, receivedAt }: SignedIn,
  { tournament, question }: Input<'tournament:ask'>,
): Promise<Answer> {
  const found = await stateFor(arena, account, tournament, 'student');
  if (!found.ok) return found;
  const open = await arena.db.$count(
    messages,
    and(eq(messages.tournamentId, tournament), eq(messages.askerId, account.id), isNull(messages.answer)),
  );
  if (open >= MAX_OPEN_QUESTIONS)
    return refuse('limit', `You have ${open} questions waiting. Wait for an answer before asking another.`);
  await arena.db.insert(messages).values({ tournamentId: tournament, askerId: account.id, question, at: receivedAt });
  return ok();
}

export function announce(
  arena: Arena,
  caller: SignedIn,
  { tournament, text }: Input<'tournament:announce'>,
): Promise<Answer> {
  return act(arena, caller, tournament, 'assistant', async ({ tx, now }) => {
    await tx.insert(messages).values({ tournamentId: tournament, answer: text, toAll: true, at: now });
    return ok({ did: `announced "${text}"` });
  });
}

export function answerQuestion(
  arena: Arena,
  caller: SignedIn,
  { tournament, messageId, answer, toAll }: Input<'tournament:answer'>,
): Promise<Answer> {
  return act(arena, caller, tournament, 'assistant', async ({ tx, now }) => {
    const [message] = await tx
      .update(messages)
      .set({ answer, toAll, at: now })
      .where(and(eq(messages.id, messageId), eq(messages.tournamentId, tournament)))
      .returning({ askerId: messages.askerId });
    if (!message) return refuse('not-found', 'This tournament has no such question.');
    const asker = message.askerId ? [message.askerId] : [];
    return ok({
      did: `answered ${toAll ? 'to all' : 'privately'} a question from`,
      subjectIds: asker,
      ...(!toAll && { tell: asker }),
    });
  });
}

import { eq } from 'drizzle-orm';
import { members } from '../../../db/schema';
import type { Arena } from '../../arena';
import { linkByEmail } from './claim';

/** For an address that is verified after its owner has joined their classes. */
export async function linkNewAddress({ db }: Arena, userId: string): Promise<void> {
  for (const { classId } of await db.select().from(members).where(eq(members.userId, userId)))
    await linkByEmail(db, classId, userId);
}

import { createHmac } from 'node:crypto';
import { only, type Queries } from '../../db/client';
import { arenaSettings } from '../../db/schema';
import { perArena, type Arena } from '../arena';
import { newSecret } from './secrets';

/** The arena's settings. The first caller makes them, with the secret that every node then shares. */
export async function readArenaSettings(db: Queries): Promise<typeof arenaSettings.$inferSelect> {
  const [existing] = await db.select().from(arenaSettings);
  if (existing) return existing;
  await db
    .insert(arenaSettings)
    .values({ signInSecret: newSecret() + newSecret() })
    .onConflictDoNothing();
  return only(await db.select().from(arenaSettings));
}

const signInSecret = perArena(() => ({ value: '' }));

/** A hash, in hex, that every node agrees on and that nobody outside can work out. */
export async function keyedHash(arena: Arena, text: string): Promise<string> {
  const secret = (signInSecret(arena).value ||= (await readArenaSettings(arena.db)).signInSecret);
  return createHmac('sha256', secret).update(text).digest('hex');
}

import { only, type Queries } from '../../db/client';
import { arenaSettings } from '../../db/schema';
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

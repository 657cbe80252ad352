import { createHash, randomBytes } from 'node:crypto';
import { and, eq, gt, lt } from 'drizzle-orm';
import type { Queries } from '../../db/client';
import { oneTimeSecrets } from '../../db/schema';

type OneTimeSecret = typeof oneTimeSecrets.$inferSelect;

const LIFETIME_MS: Record<OneTimeSecret['purpose'], number> = { admin: 86_400_000, reset: 86_400_000, ticket: 300_000 };

export function newSecret(): string {
  return randomBytes(24).toString('base64url');
}

/** Secrets are stored hashed, so a copy of the database signs nobody in. They are random, so a fast hash will do. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

export async function issueSecret(
  db: Queries,
  purpose: OneTimeSecret['purpose'],
  userId: string | null,
  now: number,
): Promise<string> {
  const secret = newSecret();
  await db
    .insert(oneTimeSecrets)
    .values({ hash: hashSecret(secret), purpose, userId, expiresAt: now + LIFETIME_MS[purpose] });
  return secret;
}

export async function findSecret(db: Queries, secret: string, now: number): Promise<OneTimeSecret | undefined> {
  const [found] = await db
    .select()
    .from(oneTimeSecrets)
    .where(and(eq(oneTimeSecrets.hash, hashSecret(secret)), gt(oneTimeSecrets.expiresAt, now)));
  return found;
}

/** Of any number of callers, one gets the row. */
export async function spendSecret(
  db: Queries,
  purpose: OneTimeSecret['purpose'],
  secret: string,
  now: number,
): Promise<OneTimeSecret | undefined> {
  const [spent] = await db
    .delete(oneTimeSecrets)
    .where(
      and(
        eq(oneTimeSecrets.hash, hashSecret(secret)),
        eq(oneTimeSecrets.purpose, purpose),
        gt(oneTimeSecrets.expiresAt, now),
      ),
    )
    .returning();
  return spent;
}

export async function dropExpiredSecrets(db: Queries, now: number): Promise<void> {
  await db.delete(oneTimeSecrets).where(lt(oneTimeSecrets.expiresAt, now));
}

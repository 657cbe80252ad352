import { LRUCache } from 'lru-cache';
import { perArena, type Arena } from '../arena';
import { ok, refuse, type Refusal } from '../rules/refusal';

/** Far above what a person, eight tabs or a sensible script sends. */
const BURST = 1_000;
export const PER_SECOND = 200;

const buckets = perArena(() => new LRUCache<string, { tokens: number; at: number }>({ max: 50_000 }));

const FLOODING = refuse('limit', `Too many requests: the limit is ${PER_SECOND} a second. Slow down.`);

/**
 * Meters one sender on this node, before any work is done for it. `persistent` marks one that goes on sending long
 * after being refused.
 */
export function requestBudget(arena: Arena, sender: string): () => { ok: true } | (Refusal & { persistent: boolean }) {
  return () => {
    const now = performance.now();
    const bucket = buckets(arena).get(sender) ?? { tokens: BURST, at: now };
    const tokens = Math.max(-BURST, Math.min(BURST, bucket.tokens + ((now - bucket.at) / 1_000) * PER_SECOND) - 1);
    buckets(arena).set(sender, { tokens, at: now });
    return tokens >= 0 ? ok() : { ...FLOODING, persistent: tokens <= -BURST };
  };
}

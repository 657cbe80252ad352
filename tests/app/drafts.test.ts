import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createDraftStore, type Draft, type ServerDraft } from '../../app/labs/[slug]/_drafts/store';
import { ok, refuse } from '../../server/rules/refusal';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

interface Trip {
  upMs: number;
  downMs: number;
  lost: 'nothing' | 'request' | 'answer';
}

/** A store whose saves make the given trips, then good ones, to a server that keeps the later edit. */
function storeOver(trips: Trip[]) {
  const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
  const server: { draft?: ServerDraft } = {};
  const kept = new Map<string, Draft>();
  const vault = {
    read: (name: string) => kept.get(name),
    write: (name: string, draft: Draft) => Boolean(kept.set(name, draft)),
    watch: () => () => {},
  };
  const store = createDraftStore(
    vault,
    async ({ language, code, editedAgoMs }) => {
      const { upMs, downMs, lost } = trips.shift() ?? { upMs: 1, downMs: 1, lost: 'nothing' };
      await wait(upMs);
      const editedAt = Date.now() - editedAgoMs;
      if (lost !== 'request' && editedAt >= (server.draft?.editedAt ?? 0)) server.draft = { language, code, editedAt };
      const draft = server.draft!;
      await wait(downMs);
      return lost === 'nothing' ? ok({ draft }) : refuse('unavailable', 'No answer.');
    },
    [],
  );
  return { store, server };
}

test('however slow or lossy the connection, no typing is undone and "saved" means that the server has it', async () => {
  const ms = fc.integer({ min: 1, max: 5_000 });
  const trip = fc.record({ upMs: ms, downMs: ms, lost: fc.constantFrom('nothing', 'request', 'answer') });
  await fc.assert(
    fc.asyncProperty(
      fc.array(ms, { minLength: 1, maxLength: 8 }),
      fc.array(trip, { maxLength: 6 }),
      async (gapsMs, trips) => {
        vi.clearAllTimers();
        const { store, server } = storeOver([...trips]);
        let typed = '';
        store.subscribe(() => {});
        const check = () => {
          const draft = store.state().drafts.python!;
          expect(draft.code).toBe(typed);
          if (draft.savedAt !== null) expect(server.draft?.code).toBe(typed);
        };
        for (const gapMs of gapsMs) {
          store.edit('python', (typed += 'x'));
          await vi.advanceTimersByTimeAsync(gapMs);
          if (server.draft) store.receive([server.draft]);
          check();
        }
        await vi.advanceTimersByTimeAsync(120_000);
        check();
        expect(store.state().drafts.python?.savedAt).not.toBeNull();
      },
    ),
  );
});

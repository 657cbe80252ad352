import type { Answer } from '@/server/rules/refusal';
import { LANGUAGES, type Language } from '@/server/rules/verdicts';
import type { Vault } from './vault';

const SAVE_GAP_MS = 1_200;

export interface Draft {
  code: string;
  /** By this computer's clock. Only its age ever reaches the server. */
  typedAt: number;
  /** The server's time for this code, once it is saved there. */
  savedAt: number | null;
}

export interface ServerDraft {
  language: Language;
  code: string;
  editedAt: number;
}

export interface DraftState {
  drafts: Partial<Record<Language, Draft>>;
  /** Whether the browser holds the latest edit. */
  keptHere: boolean;
  /** Why the last save failed. */
  problem: string | null;
}

export interface DraftStore {
  state: () => DraftState;
  /** Joins the browser's copy and its other tabs, for as long as the listener stays. */
  subscribe: (listener: () => void) => () => void;
  edit: (language: Language, code: string) => void;
  /** Takes in what the server holds. An unsaved edit is left alone: saving it settles which is later. */
  receive: (drafts: ServerDraft[]) => void;
  flush: () => Promise<void>;
}

/** Answers with the draft that the server now holds, which is another if a later edit was saved elsewhere. */
type Save = (draft: {
  language: Language;
  code: string;
  editedAgoMs: number;
}) => Promise<Answer<{ draft: ServerDraft }>>;

function supersedes(other: Draft, own: Draft | undefined): boolean {
  if (!own) return true;
  return other.savedAt !== null && own.savedAt !== null ? other.savedAt > own.savedAt : other.typedAt >= own.typedAt;
}

/** One account's drafts of one lab: written to the browser at every key, and to the server soon after. */
export function createDraftStore(vault: Vault<Draft>, save: Save, initial: ServerDraft[]): DraftStore {
  let state: DraftState = { drafts: {}, keptHere: true, problem: null };
  const listeners = new Set<() => void>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let saving = Promise.resolve();
  // A slow save is dated late by the server. What was typed while it travelled must still count as later.
  const notBefore: Partial<Record<Language, number>> = {};

  function update(change: Partial<DraftState>): void {
    state = { ...state, ...change };
    for (const listener of listeners) listener();
  }
  const show = (language: Language, draft: Draft): void => update({ drafts: { ...state.drafts, [language]: draft } });
  function keep(language: Language, draft: Draft): void {
    update({ drafts: { ...state.drafts, [language]: draft }, keptHere: vault.write(language, draft) });
  }

  function saveSoon(delayMs = SAVE_GAP_MS): void {
    timer ??= setTimeout(flush, delayMs);
  }

  async function saveOne(language: Language): Promise<void> {
    const sent = state.drafts[language];
    if (!sent || sent.savedAt !== null) return;
    const editedAgoMs = Math.max(0, Date.now() - Math.max(sent.typedAt, notBefore[language] ?? 0));
    const answer = await save({ language, code: sent.code, editedAgoMs });
    update({ problem: answer.ok ? null : answer.message });
    if (state.drafts[language]?.typedAt !== sent.typedAt || state.drafts[language].code !== sent.code) {
      notBefore[language] = Date.now();
    } else if (answer.ok) keep(language, { ...sent, code: answer.draft.code, savedAt: answer.draft.editedAt });
    if (!answer.ok && answer.code === 'unavailable' && listeners.size > 0) saveSoon();
  }

  function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    // One at a time, so that saves can't overtake each other.
    for (const language of LANGUAGES) saving = saving.then(() => saveOne(language));
    return saving;
  }

  function readVault(): void {
    for (const language of LANGUAGES) {
      const stored = vault.read(language);
      if (stored && supersedes(stored, state.drafts[language])) show(language, stored);
    }
    // The tab that typed it will save it first, unless it has been closed.
    saveSoon(SAVE_GAP_MS * 3);
  }

  function receive(drafts: ServerDraft[]): void {
    for (const { language, code, editedAt } of drafts) {
      const own = state.drafts[language];
      if (own && (own.savedAt === null || own.savedAt >= editedAt)) continue;
      show(language, { code, typedAt: own?.typedAt ?? 0, savedAt: editedAt });
    }
  }

  receive(initial);
  return {
    state: () => state,
    subscribe(listener) {
      listeners.add(listener);
      readVault();
      const unwatch = vault.watch(readVault);
      return () => {
        unwatch();
        listeners.delete(listener);
        void flush();
      };
    },
    edit(language, code) {
      keep(language, { code, typedAt: Date.now(), savedAt: null });
      saveSoon();
    },
    receive,
    flush,
  };
}

import { useEffect, useState, useSyncExternalStore } from 'react';
import { useCatchUp } from '@/app/_live/hooks';
import { NO_ANSWER } from '@/app/_live/no-answer';
import { currentConnection, send } from '@/app/_live/socket';
import type { Language } from '@/server/rules/verdicts';
import { useLab } from '../lab-context';
import { createDraftStore, type Draft, type DraftState, type DraftStore } from './store';
import { openVault } from './vault';

export interface Drafts extends DraftState, Pick<DraftStore, 'flush'> {
  language: Language;
  setLanguage: (language: Language) => void;
  /** What the editor shows: the draft in this language, or else the starter. */
  code: string;
  edit: (code: string, language?: Language) => void;
}

export function useDrafts(preferred: string | undefined): Drafts {
  const { lab, place, account, desk, run } = useLab();
  const [store] = useState(() =>
    createDraftStore(
      openVault<Draft>(`draft:${account?.id}:${place.lab}:${place.tournament ?? 'practice'}:`, desk?.draftKey ?? ''),
      // Waiting for a connection would make the edit's age wrong by the wait.
      async (draft) => (currentConnection() === 'online' ? send('draft:save', { ...place, ...draft }) : NO_ANSWER),
      desk?.drafts ?? [],
    ),
  );
  const [serverState] = useState(store.state);
  const state = useSyncExternalStore(store.subscribe, store.state, () => serverState);

  useEffect(() => store.receive(desk?.drafts ?? []), [store, desk]);
  useCatchUp(store.flush);
  useEffect(() => {
    document.addEventListener('visibilitychange', store.flush);
    return () => document.removeEventListener('visibilitychange', store.flush);
  }, [store]);
  // The last keys must reach the server within the grace, since it then submits the draft.
  const remainingMs = run?.phase === 'running' ? run.remainingMs : null;
  useEffect(() => {
    if (remainingMs === null) return;
    const timer = setTimeout(store.flush, remainingMs);
    return () => clearTimeout(timer);
  }, [store, remainingMs]);

  const [chosen, setChosen] = useState<Language>();
  const usable = lab.spec.languages.filter((language) => !lab.unavailable[language]);
  const recency = (language: Language): number => {
    const draft = state.drafts[language];
    return draft ? (draft.savedAt ?? Number.MAX_SAFE_INTEGER) : Number(language === preferred);
  };
  const language = chosen ?? usable.toSorted((a, b) => recency(b) - recency(a))[0] ?? lab.spec.languages[0] ?? 'python';

  function setLanguage(next: Language): void {
    setChosen(next);
    document.cookie = `language=${next}; path=/labs; samesite=lax; max-age=31536000`;
  }

  return {
    ...state,
    flush: store.flush,
    language,
    setLanguage,
    code: state.drafts[language]?.code ?? lab.starter[language] ?? '',
    edit(code, target = language) {
      setChosen(target);
      store.edit(target, code);
    },
  };
}

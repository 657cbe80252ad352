import { useEffect, useState } from 'react';
import { useConnection } from '@/app/_live/hooks';
import { send } from '@/app/_live/socket';
import { useBrowserValue } from '@/app/_ui/use-browser-value';

const PAUSE_MS = 700;
const RETRY_MS = 5_000;

interface RuleDraft {
  text: string;
  setText: (text: string) => void;
  saved: boolean;
  /** Drops the tab's copy, once the server has the text for good. */
  forget: () => void;
}

/** Saved at each pause in typing. Until the server has it, the tab keeps a copy that outlives a reload. */
export function useRuleDraft(attempt: string, check: string, onServer: string): RuleDraft {
  const key = `rule ${attempt} ${check}`;
  const kept = useBrowserValue(() => sessionStorage.getItem(key) ?? onServer, onServer);
  const [typed, setTyped] = useState<string | null>(null);
  const [acknowledged, setAcknowledged] = useState<string | null>(null);
  const online = useConnection() === 'online';
  const text = typed ?? kept;
  const saved = text === (typed === null ? onServer : acknowledged);

  useEffect(() => {
    if (saved || !online) return;
    let current = true;
    let timer = setTimeout(save, PAUSE_MS);
    async function save(): Promise<void> {
      const answer = await send('checkpoint:explain', { attempt, check, text });
      if (answer.ok) {
        setTyped((now) => now ?? text);
        setAcknowledged(text);
        if (sessionStorage.getItem(key) === text) sessionStorage.removeItem(key);
      } else if (current && answer.code === 'unavailable') timer = setTimeout(save, RETRY_MS);
    }
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [attempt, check, key, text, saved, online]);

  return {
    text,
    saved,
    setText(next) {
      setTyped(next);
      sessionStorage.setItem(key, next);
    },
    forget: () => sessionStorage.removeItem(key),
  };
}

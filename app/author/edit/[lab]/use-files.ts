import { useSyncExternalStore } from 'react';
import type { OwnLab } from '@/server/authoring/view';

/** File name to its new text, or to null if it is removed. */
type Changes = Record<string, string | null>;

export interface Files {
  text: (name: string) => string | null;
  change: (name: string, text: string | null) => void;
  /** What differs from the saved files. */
  changes: Changes;
  /** Drops these changes, but not what was typed while they were being saved. */
  forget: (saved: Changes) => void;
}

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Unsaved changes are kept in the tab's storage, so that a reload or a look at another page loses none. */
export function useFiles({ slug, files }: OwnLab): Files {
  const key = (): string => `holdout.edit.${document.body.dataset.account}.${slug}`;
  const read = (): string => sessionStorage.getItem(key()) ?? '{}';
  const kept = JSON.parse(useSyncExternalStore(subscribe, read, () => '{}')) as Changes;

  function update(next: (before: Changes) => Changes): void {
    sessionStorage.setItem(key(), JSON.stringify(next(JSON.parse(read()) as Changes)));
    listeners.forEach((listener) => listener());
  }

  const differing = (changes: Changes, from: Changes): Changes =>
    Object.fromEntries(Object.entries(changes).filter(([name, text]) => text !== from[name]));
  const saved = { ...Object.fromEntries(Object.keys(kept).map((name) => [name, null])), ...files };
  return {
    text: (name) => (name in kept ? kept[name] : files[name]) ?? null,
    change: (name, text) => update((before) => ({ ...differing(before, saved), [name]: text })),
    changes: differing(kept, saved),
    forget: (sent) => update((before) => differing(before, sent)),
  };
}

import { Megaphone } from 'lucide-react';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { Button } from '@/app/_ui/button';
import type { Lobby } from '@/server/tournaments/lobby';
import { MessageText } from './messages';

function onStorage(listener: () => void): () => void {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

/**
 * What the staff have said since the player last pressed "Got it", in this browser. It floats clear of the editor and
 * takes no focus, so that nobody's typing is interrupted.
 */
export function NewMessages({ lobby }: { lobby: Lobby }): ReactNode {
  const key = (): string => `read ${document.body.dataset.account} ${lobby.tournament}`;
  const storedAt = useSyncExternalStore(
    onStorage,
    () => Number(localStorage.getItem(key())),
    () => Infinity,
  );
  const [dismissedAt, setDismissedAt] = useState(0);
  const unread = lobby.messages.filter(({ answer, at }) => answer !== null && at > Math.max(storedAt, dismissedAt));
  const [latest] = unread;

  function dismiss(at: number): void {
    setDismissedAt(at);
    localStorage.setItem(key(), String(at));
  }

  return (
    <aside
      aria-label="New messages"
      aria-live="assertive"
      className="fixed bottom-3 left-3 z-20 m-0 w-[calc(100%-1.5rem)] max-w-sm"
    >
      {latest && lobby.entrant && (
        <div
          key={latest.at}
          className="flex animate-arrive items-start gap-3 card border-2 border-accent p-4 shadow-2xl"
        >
          <Megaphone className="size-5 shrink-0 text-accent" />
          <div tabIndex={0} className="max-h-[35dvh] min-w-0 flex-1 space-y-3 overflow-y-auto">
            {unread.map((message) => (
              <MessageText key={message.id} message={message} />
            ))}
          </div>
          <Button size="sm" onClick={() => dismiss(latest.at)}>
            Got it
          </Button>
        </div>
      )}
    </aside>
  );
}

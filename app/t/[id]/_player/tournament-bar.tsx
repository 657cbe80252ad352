'use client';

import { Check, MessageCircle } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { usePush } from '@/app/_live/hooks';
import { Badge } from '@/app/_ui/badge';
import { Button } from '@/app/_ui/button';
import { Dialog } from '@/app/_ui/dialog';
import type { CommandResult } from '@/server/api/commands';
import { Messages } from './messages';
import { NewMessages } from './new-messages';
import { labPath, useLobby } from './use-lobby';

/** The tournament as seen from one of its labs: the other labs, and the staff. */
export function TournamentBar({
  initial,
  slug,
}: {
  initial: CommandResult<'tournament:get'>;
  slug: string;
}): ReactNode {
  const [lobby, refresh] = useLobby(initial, false);
  const [open, setOpen] = useState(false);
  const { labs, ownLabs, messages, entrant } = lobby;
  usePush('submission:judged', () => labs.length > 1 && refresh());
  return (
    <div className="flex shrink-0 items-center gap-2 border-b px-4 py-1.5 sm:px-6">
      {labs.length > 1 ? (
        <nav aria-label="The tournament's labs" className="relative -ml-2 flex min-w-0 flex-1 gap-1 overflow-x-auto">
          {labs.map((lab, index) => (
            <Link
              key={lab.slug}
              href={labPath(lobby, lab.slug)}
              prefetch={false}
              title={lab.title}
              aria-current={lab.slug === slug ? 'page' : undefined}
              className="flex h-8 min-w-12 items-center gap-1.5 rounded-lg px-2 text-sm font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:max-w-52 aria-[current]:shrink-0 aria-[current]:bg-accent-soft aria-[current]:text-accent"
            >
              {ownLabs[index]?.live?.points === lab.points ? (
                <Check role="img" aria-label="Target met" className="size-4 shrink-0 text-good" />
              ) : (
                <span className="font-semibold tabular-nums">{index + 1}</span>
              )}
              <span className="truncate">{lab.title}</span>
            </Link>
          ))}
        </nav>
      ) : (
        <p className="min-w-0 flex-1 truncate text-sm text-muted">
          {entrant?.kind === 'rehearsal'
            ? 'Rehearsal'
            : entrant && (
                <>
                  Playing as <bdi className="font-medium text-ink">{entrant.publicName}</bdi>
                </>
              )}
        </p>
      )}
      <Button size="sm" onClick={() => setOpen(true)}>
        <MessageCircle /> Messages {messages.length > 0 && <Badge>{messages.length}</Badge>}
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="Messages">
        <Messages lobby={lobby} onAsked={refresh} />
      </Dialog>
      <NewMessages lobby={lobby} />
    </div>
  );
}

import { Check, CloudOff, Ellipsis, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '@/app/_live/hooks';
import type { DraftState } from './store';

function describe({ drafts, keptHere, problem }: DraftState, offline: boolean): [ReactNode, string, warn?: true] {
  const all = Object.values(drafts);
  const unsaved = all.some((draft) => draft.savedAt === null);
  const where = keptHere ? 'kept in this browser' : 'not saved';
  if (offline) return [<CloudOff key="icon" />, unsaved ? `Offline: ${where}` : 'Offline', true];
  if (unsaved && problem) return [<TriangleAlert key="icon" />, `Not on the server: ${problem}`, true];
  if (unsaved) return [<Ellipsis key="icon" />, 'Saving'];
  return all.length > 0 ? [<Check key="icon" />, 'Saved'] : [null, 'Starter code'];
}

export function SaveStatus({ state }: { state: DraftState }): ReactNode {
  const [icon, words, warn] = describe(state, useConnection() === 'offline');
  return (
    <p
      className={`flex min-w-0 items-center gap-1.5 text-xs [&_svg]:size-3.5 [&_svg]:shrink-0 ${warn ? 'font-semibold text-gold' : 'text-muted'}`}
    >
      {icon}
      {/* Only trouble is announced: "Saving, Saved" at every pause would drown the code. */}
      <span role="status" title={words} className="truncate empty:hidden">
        {warn && words}
      </span>
      {!warn && <span>{words}</span>}
    </p>
  );
}

import type { ReactNode } from 'react';
import { forScreen } from './message';

export function Notes({ notes }: { notes: string[] }): ReactNode {
  return (
    <ul
      aria-label="What was done with the file"
      className="list-disc space-y-1.5 pl-4 text-sm wrap-break-word text-muted empty:hidden"
    >
      {notes.map((note) => (
        <li key={note}>{forScreen(note)}</li>
      ))}
    </ul>
  );
}

import type { ReactNode } from 'react';
import type { Person } from '@/server/grades/roster/people';

export function idsOf({ studentId, login, email }: Person): string {
  return [...new Set([studentId, login, email])].filter(Boolean).join(' · ');
}

export function describe(person: Person): string {
  return [person.name, idsOf(person)].filter(Boolean).join(' · ');
}

/** A name, with a line of detail below it. */
export function Named({ name, detail }: { name: ReactNode; detail: string }): ReactNode {
  return (
    <>
      <bdi className="block text-left font-medium wrap-anywhere">{name}</bdi>
      <bdi className="block text-left text-xs font-normal wrap-anywhere text-muted">{detail}</bdi>
    </>
  );
}

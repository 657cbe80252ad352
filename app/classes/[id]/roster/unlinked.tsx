import { useState, type ReactNode } from 'react';
import { useCommand } from '@/app/_live/hooks';
import { Button } from '@/app/_ui/button';
import { Dialog } from '@/app/_ui/dialog';
import { SelectField } from '@/app/_ui/field';
import { Form } from '@/app/_ui/form';
import { count } from '@/app/_ui/format';
import { Notice } from '@/app/_ui/notice';
import { Section } from '@/app/_ui/page-frame';
import type { Roster } from '@/server/grades/roster/links';
import { describe, Named } from './person';

/** The students whose grades would reach no row of the roster. */
export function Unlinked(props: { classId: string; roster: Roster; refresh: () => Promise<void> }): ReactNode {
  const { classId, roster, refresh } = props;
  const [linking, setLinking] = useState<Roster['unlinked'][number] | null>(null);
  const link = useCommand('roster:link');
  if (roster.unlinked.length === 0) return null;
  const free = new Map(
    roster.entries.filter(({ account, dropped }) => !account && !dropped).map((entry) => [entry.id, describe(entry)]),
  );
  const suggestions = roster.unlinked.flatMap(({ userId, suggested }) =>
    suggested ? [{ userId, entryId: suggested }] : [],
  );

  async function save(links: typeof suggestions): Promise<void> {
    const linked = await link.run({ classId, links });
    await refresh();
    if (linked) setLinking(null);
  }

  return (
    <Section
      title="Not on the roster"
      lead={`${count(roster.unlinked.length, 'student')} with no entry. They can play, and can claim one from the class's page.`}
      actions={
        suggestions.length > 0 && (
          <Button busy={link.busy} onClick={() => save(suggestions)}>
            Link {count(suggestions.length, 'matching name')}
          </Button>
        )
      }
    >
      <Notice tone="bad">{!linking && link.error}</Notice>
      <ul aria-label="Not on the roster" className="relative max-h-96 divide-y overflow-y-auto card">
        {roster.unlinked.map((student) => (
          <li key={student.userId} className="flex min-h-14 items-center gap-3 px-4 py-2 text-sm">
            <div className="grid min-w-0 flex-1 items-center gap-x-4 sm:grid-cols-2">
              <div>
                <Named name={student.handle} detail={[student.name, student.email].filter(Boolean).join(' · ')} />
              </div>
              <p className="wrap-anywhere text-muted">
                {student.suggested
                  ? `Same name as ${free.get(student.suggested)}`
                  : student.dropped && 'Their entry was dropped'}
              </p>
            </div>
            <div className="flex w-22 justify-end">
              <Button size="sm" aria-label={`Link ${student.handle}`} onClick={() => setLinking(student)}>
                Link…
              </Button>
            </div>
          </li>
        ))}
      </ul>
      <Dialog open={linking !== null} onClose={() => setLinking(null)} title={`Link ${linking?.handle}`}>
        {linking && (
          <Form
            busy={link.busy}
            onSend={(field) => save([{ userId: linking.userId, entryId: field('entry') }])}
            className="space-y-4"
          >
            <SelectField
              label="Roster entry"
              name="entry"
              required
              defaultValue={linking.suggested ?? ''}
              hint="If somebody else has claimed theirs, undo that link first."
              data-autofocus
            >
              <option value="">Choose…</option>
              {[...free].map(([id, words]) => (
                <option key={id} value={id}>
                  {words}
                </option>
              ))}
            </SelectField>
            <Notice tone="bad">{link.error}</Notice>
            <Button type="submit" variant="primary" busy={link.busy} className="w-full">
              Link
            </Button>
          </Form>
        )}
      </Dialog>
    </Section>
  );
}

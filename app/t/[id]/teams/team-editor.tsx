'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { useCommand, usePush, useWatch } from '@/app/_live/hooks';
import { Button, ButtonLink } from '@/app/_ui/button';
import { EmptyState } from '@/app/_ui/empty-state';
import { Form } from '@/app/_ui/form';
import { count } from '@/app/_ui/format';
import { Notice } from '@/app/_ui/notice';
import { Section } from '@/app/_ui/page-frame';
import type { ConsoleView } from '@/server/protocol/tournament-views';
import { SaveBar } from '../_plan/save-bar';
import { TeamCard, type Team } from './team-card';
import { Ungrouped } from './ungrouped';

function savedTeams({ roster }: ConsoleView): Team[] {
  return roster
    .filter(({ team }) => team)
    .map(({ id, name, members }) => ({ key: id, name, userIds: members.map(({ userId }) => userId) }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

/** Adds a team for each group, under the first numbers that are free. */
function withGroups(teams: Team[], groups: string[][]): Team[] {
  const taken = new Set(teams.map(({ name }) => name.toLowerCase()));
  let number = 0;
  const added = groups.map((userIds) => {
    do number++;
    while (taken.has(`team ${number}`));
    return { key: String(Math.random()), name: `Team ${number}`, userIds };
  });
  return [...teams, ...added];
}

/** A race that is started with its teams unsaved can't be put right afterwards. */
function useLeaveWarning(unsaved: boolean): void {
  useEffect(() => {
    if (!unsaved) return;
    const warn = (event: Event): void => event.preventDefault();
    // Following a link within the site unloads nothing.
    const onClick = (event: Event): void => {
      if ((event.target as Element).closest('a[href^="/"]') && !confirm('Leave without saving the teams?')) warn(event);
    };
    const listening = new AbortController();
    addEventListener('beforeunload', warn, { signal: listening.signal });
    addEventListener('click', onClick, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, [unsaved]);
}

export function TeamEditor({ initial }: { initial: ConsoleView }): ReactNode {
  const { tournament } = initial;
  const [view, setView] = useState(initial);
  // Students go on arriving while the teams are formed.
  useWatch(
    'tournament:console',
    'tournament:unwatch',
    { tournament },
    (answer) => answer.ok && setView(answer.console),
  );
  usePush('console:update', (next) => next.tournament === tournament && setView(next));
  const [draft, setDraft] = useState<Team[] | null>(null);
  const [sent, setSent] = useState<Team[] | null>(null);
  const [marked, setMarked] = useState<string[]>([]);
  const save = useCommand('tournament:teams');
  const editable = view.role === 'instructor' && view.phase === 'lobby';
  const unsaved = editable && draft !== sent;
  useLeaveWarning(unsaved);

  const students = new Map(view.roster.flatMap(({ members }) => members.map((member) => [member.userId, member])));
  const teams = ((editable && draft) || savedTeams(view))
    .map((team) => ({ ...team, userIds: team.userIds.filter((userId) => students.has(userId)) }))
    .filter(({ userIds }) => userIds.length > 0);
  const placed = new Set(teams.flatMap(({ userIds }) => userIds));
  const ungrouped = [...students.values()]
    .filter(({ userId }) => !placed.has(userId))
    .sort((a, b) => a.handle.localeCompare(b.handle, 'en'));
  const ticked = marked.filter((userId) => students.has(userId) && !placed.has(userId));

  function change(next: Team[]): void {
    setDraft(next);
    setMarked(ticked.filter((userId) => !next.some(({ userIds }) => userIds.includes(userId))));
  }

  async function send(): Promise<void> {
    if (await save.run({ tournament, teams: teams.map(({ name, userIds }) => ({ name, userIds })) })) setSent(draft);
  }

  return (
    <Form busy={save.busy} onSend={send} className="space-y-4">
      {!editable && (
        <Notice>
          {view.phase === 'lobby'
            ? "Only the class's instructors form teams."
            : 'The tournament has opened, so the teams are locked.'}
        </Notice>
      )}
      <div className={`grid grid-cols-1 items-start gap-6 ${editable ? 'lg:grid-cols-[20rem_minmax(0,1fr)]' : ''}`}>
        {editable && (
          <Ungrouped
            students={ungrouped}
            ticked={ticked}
            onTick={setMarked}
            onForm={(groups) => change(withGroups(teams, groups))}
          />
        )}
        <Section
          title={count(teams.length, 'team')}
          actions={
            editable &&
            teams.length > 0 && (
              <Button variant="ghost" size="sm" onClick={() => change([])}>
                Disband all
              </Button>
            )
          }
        >
          {teams.length === 0 && (
            <EmptyState title="No teams">
              {editable && 'Group the students at random, or tick some and make them a team.'}
            </EmptyState>
          )}
          <ul className="grid grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] gap-3">
            {teams.map((team) => (
              <TeamCard
                key={team.key}
                {...{ team, ticked }}
                members={team.userIds.flatMap((userId) => students.get(userId) ?? [])}
                onChange={editable ? (next) => change(teams.map((old) => (old === team ? next : old))) : null}
              />
            ))}
          </ul>
        </Section>
      </div>
      {editable && (
        <SaveBar
          error={save.error}
          status={
            unsaved ? (
              <strong className="text-gold">Not saved yet.</strong>
            ) : sent ? (
              'Saved. Students see their teams.'
            ) : (
              'Teams are locked when the tournament opens.'
            )
          }
        >
          {unsaved ? (
            <Button type="submit" variant="primary" busy={save.busy}>
              Save teams
            </Button>
          ) : (
            <ButtonLink href={`/t/${tournament}/console`}>Back to the console</ButtonLink>
          )}
        </SaveBar>
      )}
    </Form>
  );
}

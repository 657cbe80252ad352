import { Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/app/_ui/button';
import { Field } from '@/app/_ui/field';
import type { RosterEntry } from '@/server/protocol/tournament-views';

export type Student = RosterEntry['members'][number];

export interface Team {
  key: string;
  name: string;
  userIds: string[];
}

export function StudentName({ student }: { student: Student }): ReactNode {
  return (
    <span className="min-w-0 flex-1 truncate text-sm">
      <bdi className="font-medium">{student.handle}</bdi> <bdi className="text-muted">{student.name}</bdi>
    </span>
  );
}

interface TeamCardProps {
  team: Team;
  members: Student[];
  /** Null when the teams can only be read. A team without members is dropped. */
  onChange: ((team: Team) => void) | null;
  /** Students who are ticked, and so could be added here. */
  ticked: string[];
}

export function TeamCard({ team, members, onChange, ticked }: TeamCardProps): ReactNode {
  const setMembers = (userIds: string[]): void => onChange?.({ ...team, userIds });
  return (
    <li className="space-y-2 card p-3">
      {onChange ? (
        <div className="flex items-center gap-1">
          <Field
            label="Team name"
            hideLabel
            value={team.name}
            onChange={(event) => onChange({ ...team, name: event.target.value })}
            maxLength={32}
            required
            className="flex-1 font-semibold"
          />
          <Button variant="ghost" size="sm" aria-label={`Disband ${team.name}`} onClick={() => setMembers([])}>
            <Trash2 />
          </Button>
        </div>
      ) : (
        <h3 className="px-3 font-display text-lg font-semibold wrap-break-word">{team.name}</h3>
      )}
      <ul aria-label={`Members of ${team.name}`}>
        {members.map((student) => (
          <li key={student.userId} className="flex h-8 items-center pl-3">
            <StudentName student={student} />
            {onChange && (
              <Button
                variant="ghost"
                size="sm"
                aria-label={`Take ${student.handle} out`}
                onClick={() => setMembers(team.userIds.filter((id) => id !== student.userId))}
              >
                <X />
              </Button>
            )}
          </li>
        ))}
      </ul>
      {onChange && ticked.length > 0 && (
        <Button size="sm" className="w-full" onClick={() => setMembers([...team.userIds, ...ticked])}>
          Add {ticked.length} here<span className="sr-only">, to {team.name}</span>
        </Button>
      )}
    </li>
  );
}

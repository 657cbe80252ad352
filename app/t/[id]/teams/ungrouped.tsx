import { Shuffle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_ui/button';
import { SelectField } from '@/app/_ui/field';
import { matches, SearchField } from '@/app/_ui/search-field';
import { dealTeams } from '@/server/rules/teams';
import { StudentName, type Student } from './team-card';

const SIZES = [2, 3, 4, 5, 6, 8, 10];

interface UngroupedProps {
  students: Student[];
  ticked: string[];
  onTick: (ticked: string[]) => void;
  onForm: (groups: string[][]) => void;
}

/** The students in no team, and the two ways to put them in one. */
export function Ungrouped({ students, ticked, onTick, onForm }: UngroupedProps): ReactNode {
  const [search, setSearch] = useState('');
  const [size, setSize] = useState(3);
  const userIds = students.map(({ userId }) => userId);
  return (
    <section className="space-y-3 card p-4 lg:sticky lg:top-4">
      <h2 className="text-lg">In no team: {students.length}</h2>
      <div className="flex items-end gap-2">
        <SelectField
          label="Team size"
          value={size}
          onChange={(event) => setSize(Number(event.target.value))}
          className="w-24"
        >
          {SIZES.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </SelectField>
        <Button
          className="flex-1"
          disabled={students.length < 2}
          onClick={() => onForm(dealTeams(userIds, size, Math.random))}
        >
          <Shuffle /> Group at random
        </Button>
      </div>
      <div className="space-y-3 border-t pt-3">
        <SearchField label="Search students" value={search} onChange={setSearch} />
        <div className="max-h-48 overflow-y-auto">
          {students
            .filter(({ handle, name }) => matches(search, handle, name))
            .map((student) => (
              <label
                key={student.userId}
                className="flex h-8 cursor-pointer items-center gap-2.5 rounded-md px-1.5 hover:bg-sunken"
              >
                <input
                  type="checkbox"
                  checked={ticked.includes(student.userId)}
                  onChange={({ target }) =>
                    onTick(target.checked ? [...ticked, student.userId] : ticked.filter((id) => id !== student.userId))
                  }
                  className="size-4 shrink-0"
                />
                <StudentName student={student} />
              </label>
            ))}
          {students.length === 0 && <p className="py-2 text-sm text-muted">Students who join now will appear here.</p>}
        </div>
        <Button className="w-full" disabled={ticked.length === 0} onClick={() => onForm([ticked])}>
          Make a team of {ticked.length < 2 ? 'those ticked' : `these ${ticked.length}`}
        </Button>
      </div>
    </section>
  );
}

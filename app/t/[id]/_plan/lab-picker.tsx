import { useState, type ReactNode } from 'react';
import { Badge } from '@/app/_ui/badge';
import { Difficulty } from '@/app/_ui/difficulty';
import { count } from '@/app/_ui/format';
import { matches, SearchField } from '@/app/_ui/search-field';
import type { LabSummary } from '@/server/runs/lab-list';

/** Of a colleague's private lab that the tournament already has, only the first three are known. */
export type LabChoice = Pick<LabSummary, 'slug' | 'title' | 'points'> & Partial<LabSummary>;

export function isPublic({ visibility = 'private' }: LabChoice): boolean {
  return visibility !== 'private';
}

interface LabPickerProps {
  labs: LabChoice[];
  /** Slugs, in the order of choosing, which is the order that students see. */
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

export function LabPicker({ labs, chosen, onChange }: LabPickerProps): ReactNode {
  const [search, setSearch] = useState('');
  const [first] = useState(chosen);
  const prominence = (lab: LabChoice): number => (first.includes(lab.slug) ? 2 : isPublic(lab) ? 0 : 1);
  const shown = labs
    .filter(({ title, topic = '', summary = '' }) => matches(search, title, topic, summary))
    .sort((a, b) => prominence(b) - prominence(a));
  return (
    <div className="space-y-3">
      <SearchField label="Search the labs" value={search} onChange={setSearch} />
      <div className="relative max-h-72 divide-y overflow-y-auto rounded-lg border">
        {shown.map((lab) => (
          <label
            key={lab.slug}
            className="flex cursor-pointer items-center gap-3 px-3 py-2 hover:bg-paper has-checked:bg-accent-soft"
          >
            <input
              type="checkbox"
              checked={chosen.includes(lab.slug)}
              onChange={({ target }) =>
                onChange(target.checked ? [...chosen, lab.slug] : chosen.filter((slug) => slug !== lab.slug))
              }
              className="size-4 shrink-0"
            />
            <span className="min-w-0 flex-1 text-sm">
              <span className="font-medium wrap-break-word">{lab.title}</span>{' '}
              {!isPublic(lab) && <Badge>Private</Badge>}
              <span className="block text-xs text-muted">
                {[lab.topic, lab.minutes && `${lab.minutes} min`, count(lab.points, 'point')]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </span>
            <span className="w-18 text-xs text-muted">{lab.difficulty && <Difficulty level={lab.difficulty} />}</span>
          </label>
        ))}
        {shown.length === 0 && <p className="p-6 text-center text-sm text-muted">No lab matches that.</p>}
      </div>
    </div>
  );
}

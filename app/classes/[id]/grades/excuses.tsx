import type { ReactNode } from 'react';
import { useCommand } from '@/app/_live/hooks';
import { Button } from '@/app/_ui/button';
import { Notice } from '@/app/_ui/notice';
import type { GradeRow } from '@/server/grades/book';
import type { Item } from '@/server/grades/items';
import { gradeInWords } from './grade-cell';

export function Excuses(props: {
  classId: string;
  items: Item[];
  row: GradeRow;
  refresh: () => Promise<void>;
}): ReactNode {
  const { classId, items, row, refresh } = props;
  const excuse = useCommand('grades:excuse');
  return (
    <div className="space-y-3 text-sm">
      <p className="text-muted">Excused work is never exported as a number. Undoing brings the points back.</p>
      <ul className="divide-y card">
        {items.map(({ id, title }, index) => {
          const grade = row.grades[index]!;
          const excused = grade.status !== 'excused';
          return (
            <li key={id} className="flex items-center gap-3 px-3 py-2">
              <span className="min-w-0 flex-1 font-medium wrap-anywhere">{title}</span>
              <span aria-live="polite" className="text-muted">
                {gradeInWords(grade)}
              </span>
              <Button
                size="sm"
                aria-label={`${excused ? 'Excuse from' : 'Undo for'} ${title}`}
                onClick={() => excuse.run({ classId, rowId: row.id, item: id, excused }).then(refresh)}
                className="w-18"
              >
                {excused ? 'Excuse' : 'Undo'}
              </Button>
            </li>
          );
        })}
      </ul>
      <Notice tone="bad">{excuse.error}</Notice>
    </div>
  );
}

'use client';

import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { useCommandThenGo } from '@/app/_live/use-command-then-go';
import type { LabChoice } from '@/app/t/[id]/_plan/lab-picker';
import { PlanForm } from '@/app/t/[id]/_plan/plan-form';

export function CreateTournament({ classId, labs }: { classId: string; labs: LabChoice[] }): ReactNode {
  const create = useCommandThenGo('tournament:create', ({ tournament }) => `/t/${tournament}/console`);
  const wanted = useSearchParams().get('lab');
  return (
    <PlanForm
      labs={labs}
      ticked={labs.map(({ slug }) => slug).filter((slug) => slug === wanted)}
      action="Create tournament"
      busy={create.busy}
      error={create.error}
      onSave={(settings) => create.run({ ...settings, classId })}
    />
  );
}

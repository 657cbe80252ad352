'use client';

import type { ReactNode } from 'react';
import { useCommandThenGo } from '@/app/_live/use-command-then-go';
import type { TournamentSettings } from '@/server/protocol/tournaments';
import type { LabChoice } from '../_plan/lab-picker';
import { PlanForm } from '../_plan/plan-form';

export function EditTournament(props: {
  tournament: string;
  settings: TournamentSettings;
  labs: LabChoice[];
  locked: boolean;
}): ReactNode {
  const { tournament, settings, labs, locked } = props;
  const { run, busy, error } = useCommandThenGo('tournament:update', () => `/t/${tournament}/console`);
  return (
    <PlanForm
      {...{ labs, busy, error }}
      saved={settings}
      action={locked ? null : 'Save settings'}
      onSave={(changed) => run({ ...changed, tournament })}
    />
  );
}

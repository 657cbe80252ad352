import type { ReactNode } from 'react';
import { METRIC_NAMES, METRICS, type MetricName } from '@/server/rules/metrics';
import { Field } from '../../../_ui/field';
import { Notice } from '../../../_ui/notice';
import { Choice, worded } from '../../_import/choice';
import { PackagesField } from '../../packages-field';
import { specFields } from './spec-fields';
import type { Files } from './use-files';

export function SettingsTab({ files, hasPackages }: { files: Files; hasPackages: boolean }): ReactNode {
  const spec = specFields(files);
  if (!spec) return <Notice tone="bad">lab.yaml isn&apos;t valid YAML. Mend it under “Solutions and files”.</Notice>;
  const { values, set } = spec;
  const task = values.classes ? 'classification' : 'regression';

  const text = (name: string, label: string, maxLength: number): ReactNode => (
    <Field
      label={label}
      maxLength={maxLength}
      value={String(values[name] ?? '')}
      onChange={({ target }) => set(name, target.value || undefined)}
    />
  );
  // React leaves a number field alone while its text means the same number, so "0." and "1.50" can be typed.
  const number = (name: string, label: string, placeholder?: string): ReactNode => (
    <Field
      type="number"
      step="any"
      {...{ label, placeholder }}
      value={typeof values[name] === 'number' ? values[name] : ''}
      onChange={({ target }) => set(name, target.value === '' ? undefined : target.valueAsNumber)}
    />
  );

  return (
    <div className="max-w-3xl space-y-4">
      {text('title', 'Title', 120)}
      {text('summary', 'Summary', 300)}
      <div className="grid grid-cols-2 gap-4 sm:grid-cols-3">
        <Choice
          label="Metric"
          value={values.metric as MetricName | undefined}
          options={METRIC_NAMES.filter((name) => METRICS[name].task === task).map((name) => [
            name,
            METRICS[name].label,
          ])}
          onChange={(metric) => set('metric', metric)}
        />
        {number('target', 'Target')}
        {number('gold', 'Gold mark', 'None')}
        <Choice
          label="Difficulty"
          value={String(values.difficulty ?? 'medium')}
          options={worded<string>({ easy: 'Easy', medium: 'Medium', hard: 'Hard' })}
          onChange={(difficulty) => set('difficulty', difficulty)}
        />
        {number('minutes', 'Minutes', 'By difficulty')}
        {number('points', 'Points', 'By difficulty')}
      </div>
      <PackagesField
        available={hasPackages}
        checked={Array.isArray(values.packages) && values.packages.length > 0}
        onChange={(allowed) => set('packages', allowed ? ['scikit-learn', 'pandas', 'scipy'] : undefined)}
      />
    </div>
  );
}

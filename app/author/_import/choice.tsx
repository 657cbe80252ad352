import type { ReactNode } from 'react';
import { SelectField } from '../../_ui/field';

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value | undefined;
  options: readonly (readonly [value: Value, words: string])[];
  onChange: (value: Value) => void;
  /** What stands there while nothing is chosen or guessed. */
  unset?: string;
  hint?: string | undefined;
  hideLabel?: boolean;
}

export function Choice<Value extends string>({
  value,
  options,
  onChange,
  unset = 'Choose…',
  ...field
}: ChoiceProps<Value>): ReactNode {
  return (
    <SelectField {...field} value={value ?? ''} onChange={({ target }) => onChange(target.value as Value)}>
      {value === undefined && (
        <option value="" disabled>
          {unset}
        </option>
      )}
      {options.map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ))}
    </SelectField>
  );
}

export function named<Value extends string>(values: readonly Value[]): [Value, string][] {
  return values.map((value) => [value, value]);
}

export function worded<Value extends string>(words: Record<Value, string>): [Value, string][] {
  return Object.entries(words) as [Value, string][];
}

import type { ComponentProps, ReactNode } from 'react';
import { Field } from '../../_ui/field';

/** A field that takes effect on Enter or on leaving it, since each change reads the whole file again. */
export function TypedChoice({
  value,
  onCommit,
  ...field
}: { value: string; onCommit: (text: string) => void } & Omit<ComponentProps<typeof Field>, 'value'>): ReactNode {
  const commit = (text: string): void => void (text.trim() !== value && onCommit(text.trim()));
  return (
    <Field
      key={value}
      {...field}
      defaultValue={value}
      onBlur={({ target }) => commit(target.value)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && commit(currentTarget.value)}
    />
  );
}

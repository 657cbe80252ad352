import { useId, type ReactNode } from 'react';

interface SegmentedProps<Value extends string> {
  label: string;
  options: readonly { value: Value; label: string; disabled?: boolean }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A choice of one among a few, made of real radio buttons. */
export function Segmented<Value extends string>({ label, options, value, onChange }: SegmentedProps<Value>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className="inline-flex shrink-0 rounded-lg bg-sunken p-0.5">
      {options.map((option) => (
        <label
          key={option.value}
          className="relative flex h-7 items-center rounded-md px-2.5 text-sm font-medium text-muted outline-accent has-checked:bg-surface has-checked:text-ink has-checked:shadow-sm has-checked:ring has-checked:ring-edge/50 has-focus-visible:outline-2 has-disabled:opacity-50"
        >
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => onChange(option.value)}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}

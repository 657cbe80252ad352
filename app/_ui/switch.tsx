'use client';

import { useId, useState, type ReactNode } from 'react';

interface SwitchProps {
  label: string;
  hint?: ReactNode;
  on: boolean;
  /** Saves the choice. The switch shows it meanwhile, and afterwards whatever `on` has become. */
  onChange: (on: boolean) => Promise<unknown>;
}

/** A setting that takes effect at once. In a form that has a Save button, use a checkbox. */
export function Switch({ label, hint, on, onChange }: SwitchProps): ReactNode {
  const id = useId();
  const [saving, setSaving] = useState<boolean | null>(null);
  async function change(next: boolean): Promise<void> {
    if (saving !== null) return;
    setSaving(next);
    await onChange(next);
    setSaving(null);
  }
  return (
    <div className="flex items-start justify-between gap-4 text-sm">
      <div className="min-w-0">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        <p id={`${id}-hint`} className="text-xs text-muted">
          {hint}
        </p>
      </div>
      <span className="relative flex shrink-0">
        <input
          id={id}
          type="checkbox"
          role="switch"
          checked={saving ?? on}
          onChange={(event) => change(event.target.checked)}
          aria-describedby={`${id}-hint`}
          aria-busy={saving !== null}
          className="peer h-6 w-10 cursor-pointer appearance-none rounded-full bg-edge checked:bg-accent"
        />
        <span className="pointer-events-none absolute top-0.5 left-0.5 size-5 rounded-full bg-surface transition-transform peer-checked:translate-x-4" />
      </span>
    </div>
  );
}

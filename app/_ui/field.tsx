import { useId, type ComponentProps, type ReactNode } from 'react';

export const controlClass =
  'rounded-lg border border-edge bg-surface px-3 text-ink placeholder:text-muted disabled:opacity-50 aria-invalid:border-bad';

interface Labelling {
  label: string;
  hint?: ReactNode;
  error?: string | null | undefined;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  className?: string | undefined;
}

interface Wiring {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

function Labelled(props: Labelling & { children: (wiring: Wiring) => ReactNode }): ReactNode {
  const id = useId();
  const note = props.error || props.hint;
  return (
    <div className={`flex min-w-0 flex-col gap-1.5 ${props.className ?? ''}`}>
      <label htmlFor={id} className={props.hideLabel ? 'sr-only' : 'text-sm font-medium'}>
        {props.label}
      </label>
      {props.children({
        id,
        'aria-describedby': note ? `${id}-note` : undefined,
        'aria-invalid': props.error ? true : undefined,
      })}
      {note && (
        <p id={`${id}-note`} className={`text-xs ${props.error ? 'text-bad' : 'text-muted'}`}>
          {note}
        </p>
      )}
    </div>
  );
}

type FieldProps<Tag extends 'input' | 'select' | 'textarea'> = Labelling & ComponentProps<Tag>;

export function Field({ label, hint, error, hideLabel, className, ...input }: FieldProps<'input'>): ReactNode {
  return (
    <Labelled {...{ label, hint, error, hideLabel, className }}>
      {(wiring) => <input {...input} {...wiring} className={`${controlClass} h-10 w-full`} />}
    </Labelled>
  );
}

export function SelectField({ label, hint, error, hideLabel, className, ...select }: FieldProps<'select'>): ReactNode {
  return (
    <Labelled {...{ label, hint, error, hideLabel, className }}>
      {(wiring) => <select {...select} {...wiring} className={`${controlClass} h-10 w-full text-sm`} />}
    </Labelled>
  );
}

export function TextAreaField({
  label,
  hint,
  error,
  hideLabel,
  className,
  ...area
}: FieldProps<'textarea'>): ReactNode {
  return (
    <Labelled {...{ label, hint, error, hideLabel, className }}>
      {(wiring) => <textarea rows={4} {...area} {...wiring} className={`${controlClass} w-full py-2`} />}
    </Labelled>
  );
}

/** A checkbox, or with `type="radio"` a radio button. */
export function CheckField({
  label,
  hint,
  className = '',
  ...input
}: { label: ReactNode; hint?: ReactNode } & ComponentProps<'input'>): ReactNode {
  return (
    <label className={`flex items-start gap-2.5 text-sm ${className}`}>
      <input type="checkbox" {...input} className="mt-0.5 size-4 shrink-0" />
      <span>
        <span className="font-medium">{label}</span>
        {hint && <span className="block text-xs text-muted">{hint}</span>}
      </span>
    </label>
  );
}

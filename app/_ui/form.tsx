import type { ComponentProps, ReactNode } from 'react';

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSend: (field: (name: string) => string, form: HTMLFormElement) => unknown;
  /** While true, Enter sends nothing. */
  busy: boolean;
}

/** A form that a command answers. It keeps what was typed, so that a refusal loses nothing. */
export function Form({ onSend, busy, ...form }: FormProps): ReactNode {
  return (
    <form
      method="post"
      {...form}
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        if (!busy) onSend((name) => String(fields.get(name) ?? ''), event.currentTarget);
      }}
    />
  );
}

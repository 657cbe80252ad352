import type { ReactNode } from 'react';
import { Button } from '../_ui/button';
import { Field } from '../_ui/field';

/** A plain form, so that it works before any script has arrived over a hall's wifi. */
export function CodeForm(props: { code?: string; error?: string; autoFocus?: boolean }): ReactNode {
  return (
    <form action="/join" className="space-y-3">
      <Field
        label="Join code"
        name="code"
        defaultValue={props.code}
        error={props.error}
        autoFocus={props.autoFocus}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={20}
        required
        className="[&_input]:h-12 [&_input]:text-center [&_input]:font-mono [&_input]:text-xl [&_input]:tracking-widest [&_input]:uppercase"
      />
      <Button type="submit" variant="primary" className="w-full">
        Continue
      </Button>
    </form>
  );
}

import type { ReactNode } from 'react';
import { Field } from '../_ui/field';

export function HandleField({ isNew }: { isNew: boolean }): ReactNode {
  return (
    <Field
      label="Handle"
      name="handle"
      hint={isNew && 'Your name on the boards, which anyone can see.'}
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      maxLength={32}
      required
      autoFocus
      data-autofocus
    />
  );
}

export function PasswordField({
  isNew,
  label = 'Password',
  name = 'password',
}: {
  isNew: boolean;
  label?: string;
  name?: string;
}): ReactNode {
  return (
    <Field
      label={label}
      name={name}
      type="password"
      hint={isNew && 'At least 8 characters.'}
      autoComplete={isNew ? 'new-password' : 'current-password'}
      minLength={isNew ? 8 : undefined}
      required
    />
  );
}

import type { ReactNode } from 'react';
import { Field } from './field';

/** Ignores case and accents, so that "zoe" finds Zoë. Every word must occur, in any order. */
export function matches(search: string, ...texts: string[]): boolean {
  const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const all = fold(texts.join(' '));
  return fold(search)
    .split(/\s+/)
    .every((word) => all.includes(word));
}

export function SearchField(props: {
  label: string;
  value: string;
  onChange: (search: string) => void;
  className?: string;
}): ReactNode {
  return (
    <Field
      type="search"
      label={props.label}
      hideLabel
      placeholder={props.label}
      maxLength={60}
      autoComplete="off"
      value={props.value}
      onChange={(event) => props.onChange(event.target.value)}
      // Inside a form, Enter would submit it.
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      className={props.className}
    />
  );
}

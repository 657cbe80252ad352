import { useState, type ReactNode } from 'react';
import { Button, ButtonLink } from '../../../_ui/button';
import { Dialog } from '../../../_ui/dialog';
import type { TaughtClass } from './publish-button';

/** Leads to the form of a new tournament, with this lab ticked. */
export function HostButton(props: { slug: string; classes: TaughtClass[]; isMain: boolean }): ReactNode {
  const { slug, classes, isMain } = props;
  const [isOpen, setOpen] = useState(false);
  const form = ({ id }: TaughtClass): string => `/classes/${id}/new?lab=${slug}`;
  const look = { variant: isMain ? 'primary' : 'secondary', children: 'Use in a tournament' } as const;
  if (classes.length === 1) return <ButtonLink {...look} href={form(classes[0]!)} />;
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)} />
      <Dialog open={isOpen} onClose={() => setOpen(false)} title="For which class?">
        <div className="flex flex-wrap gap-2">
          {classes.map((each) => (
            <ButtonLink key={each.id} href={form(each)}>
              {each.name}
            </ButtonLink>
          ))}
          {classes.length === 0 && <ButtonLink href="/classes">Create a class first</ButtonLink>}
        </div>
      </Dialog>
    </>
  );
}

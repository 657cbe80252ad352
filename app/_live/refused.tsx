import { notFound, redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import type { Refusal } from '@/server/rules/refusal';
import { ButtonLink } from '../_ui/button';
import { Page } from '../_ui/page-frame';

/** What a page at `path` returns when its question was refused: a way to sign in, a 404, or the reason. */
export function refusedPage(refusal: Refusal, path: string): ReactNode {
  if (refusal.code === 'sign-in') redirect(`/sign-in?next=${encodeURIComponent(path)}`);
  if (refusal.code === 'not-found' || refusal.code === 'bad-input') notFound();
  return (
    <Page width="medium" title="This page isn't available" lead={refusal.message}>
      <ButtonLink href="/">Go to the labs</ButtonLink>
    </Page>
  );
}

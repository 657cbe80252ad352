'use client';

import type { ReactNode } from 'react';
import { Button } from './_ui/button';
import { Page } from './_ui/page-frame';

export default function ErrorPage({ error }: { error: Error & { digest?: string } }): ReactNode {
  return (
    <Page
      width="medium"
      above={error.digest && `Reference ${error.digest}`}
      title="This page didn't load"
      lead="The connection dropped, or the arena has a fault. Your submissions and drafts are kept."
    >
      <Button variant="primary" onClick={() => location.reload()}>
        Reload
      </Button>
    </Page>
  );
}

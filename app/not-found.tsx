import type { ReactNode } from 'react';
import { ButtonLink } from './_ui/button';
import { Page } from './_ui/page-frame';

export default function NotFound(): ReactNode {
  return (
    <Page
      width="medium"
      above="404"
      title="Nothing at this address"
      lead="The link may be mistyped, or it may lead to something that your account can't see."
    >
      <ButtonLink href="/" variant="primary">
        Go to the labs
      </ButtonLink>
    </Page>
  );
}

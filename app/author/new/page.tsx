import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { refusedPage } from '../../_live/refused';
import { ask } from '../../_live/server';
import { Page } from '../../_ui/page-frame';
import { BackLink } from '../back-link';
import { NewLab } from './new-lab';

export const metadata: Metadata = { title: 'New lab' };

export default async function NewLabPage(): Promise<ReactNode> {
  const own = await ask('author:labs', {});
  if (!own.ok) return refusedPage(own, '/author/new');
  return (
    <Page above={<BackLink />} title="New lab">
      <NewLab hasPackages={own.hasPackages} />
    </Page>
  );
}

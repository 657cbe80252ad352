import '@fontsource-variable/bricolage-grotesque';
import '@fontsource-variable/instrument-sans';
import '@fontsource-variable/jetbrains-mono';
import './globals.css';
import type { Metadata } from 'next';
import { cookies } from 'next/headers';
import type { ReactNode } from 'react';
import { SignOnProvider } from './_account/sign-on';
import { services, viewer } from './_live/server';
import { AccountWatcher } from './_shell/account-watcher';
import { Header } from './_shell/header';

// Every page asks the running arena, which doesn't exist during a build.
export const dynamic = 'force-dynamic';

export const metadata: Metadata = {
  title: { default: 'Holdout', template: '%s · Holdout' },
  description: 'An arena for timed machine-learning labs',
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const theme = (await cookies()).get('theme')?.value;
  const account = await viewer();
  return (
    <html lang="en" data-theme={theme}>
      <body data-account={account?.id} className="flex min-h-dvh flex-col">
        <Header account={account} />
        <AccountWatcher />
        <main id="main" className="flex flex-1 flex-col">
          <SignOnProvider name={services().signOnName}>{children}</SignOnProvider>
        </main>
      </body>
    </html>
  );
}

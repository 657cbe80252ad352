'use client';

import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import { Notice } from './notice';
import { isLoopback, useOrigin } from './origin';

/** In two groups, to be read from the back of a hall. Size it with a text class. */
export function JoinCode({ code, className = '' }: { code: string; className?: string }): ReactNode {
  return (
    <span data-join-code={code} className={`font-mono font-bold tracking-wider whitespace-nowrap ${className}`}>
      {code.slice(0, 3)}
      <span className="ml-[0.35em]">{code.slice(3)}</span>
    </span>
  );
}

/** Where to type the code, such as "10.0.0.5:3000/join". */
export function JoinAddress(): ReactNode {
  return <span className="wrap-anywhere">{useOrigin().replace(/^http:\/\//, '')}/join</span>;
}

/** A link to this arena as a square; give it a width. It is black on white in both themes, which every camera reads. */
export function LinkQr({
  path,
  title,
  className = '',
}: {
  path: string;
  title: string;
  className?: string | undefined;
}): ReactNode {
  const origin = useOrigin();
  return (
    <div className={`aspect-square shrink-0 overflow-hidden rounded-xl border bg-[#fff] ${className}`}>
      {origin && <QRCodeSVG value={origin + path} title={title} level="M" marginSize={4} className="size-full" />}
    </div>
  );
}

export function JoinQr({ code, className }: { code: string; className?: string }): ReactNode {
  return <LinkQr path={`/join/${code}`} title="QR code of the join link" className={className} />;
}

/** Shown beside any link that is meant for other people. It renders nothing on an address that they can reach. */
export function LoopbackNotice({ className }: { className?: string }): ReactNode {
  const origin = useOrigin();
  if (!isLoopback(origin)) return null;
  return (
    <Notice tone="gold" className={className}>
      Phones and other computers can&apos;t reach {new URL(origin).hostname}: it means this computer only. Start Holdout
      with <code className="whitespace-nowrap">--lan</code> and open this page at the address that it prints.
    </Notice>
  );
}

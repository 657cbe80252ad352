import Link from 'next/link';
import type { ReactNode } from 'react';

export function ConsoleLink({ tournament, title }: { tournament: string; title: string }): ReactNode {
  return (
    <Link href={`/t/${tournament}/console`} prefetch={false} className="link wrap-anywhere">
      ← Console of {title}
    </Link>
  );
}

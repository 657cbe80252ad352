import Link from 'next/link';
import type { ReactNode } from 'react';

export function BackLink(): ReactNode {
  return (
    <Link href="/author" prefetch={false} className="link">
      ← My labs
    </Link>
  );
}

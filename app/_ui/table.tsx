import type { ComponentProps, ReactNode } from 'react';

/** Write `<thead>`, `<tbody>` and `<tr>` inside. It scrolls within its frame, by keyboard too, when it doesn't fit. */
export function Table(props: { label: string; className?: string; children: ReactNode }): ReactNode {
  return (
    <div
      role="group"
      aria-label={props.label}
      tabIndex={0}
      className={`relative overflow-auto card ${props.className ?? ''}`}
    >
      <table className="w-full text-sm [&_tbody_tr]:border-t">
        <caption className="sr-only">{props.label}</caption>
        {props.children}
      </table>
    </div>
  );
}

export function Th({ numeric, className = '', ...cell }: { numeric?: boolean } & ComponentProps<'th'>): ReactNode {
  return (
    <th
      scope="col"
      {...cell}
      className={`sticky top-0 bg-surface px-3 py-2 text-xs font-semibold whitespace-nowrap text-muted ${numeric ? 'text-right' : 'text-left'} ${className}`}
    />
  );
}

export function Td({ numeric, className = '', ...cell }: { numeric?: boolean } & ComponentProps<'td'>): ReactNode {
  return <td {...cell} className={`px-3 py-2 ${numeric ? 'text-right whitespace-nowrap' : ''} ${className}`} />;
}

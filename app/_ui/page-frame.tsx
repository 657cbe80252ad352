import type { ReactNode } from 'react';

const WIDTHS = { narrow: 'max-w-md', medium: 'max-w-3xl', wide: 'max-w-6xl' };

interface PageProps {
  title: ReactNode;
  /** A line above the title, such as a link back. */
  above?: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  width?: keyof typeof WIDTHS;
  children?: ReactNode;
}

/** An ordinary page. The layout supplies `<main>`; an element with `data-bare` hides the site's header. */
export function Page({ title, above, lead, actions, width = 'wide', children }: PageProps): ReactNode {
  return (
    <div className={`mx-auto w-full space-y-8 px-4 py-10 sm:px-6 ${WIDTHS[width]}`}>
      <div className="flex flex-wrap items-end justify-between gap-4">
        <div className="min-w-0 space-y-1.5">
          {above && <div className="text-sm text-muted">{above}</div>}
          <h1 className="text-2xl wrap-break-word sm:text-3xl">{title}</h1>
          {lead && <div className="max-w-2xl text-muted">{lead}</div>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function Section(props: {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="space-y-3">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div>
          <h2 className="text-xl">{props.title}</h2>
          {props.lead && <p className="text-sm text-muted">{props.lead}</p>}
        </div>
        {props.actions}
      </div>
      {props.children}
    </section>
  );
}

/** A labelled figure. Put several in a `<dl>`. */
export function Stat({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt className="eyebrow">{label}</dt>
      <dd className="font-display text-xl font-semibold tabular-nums">{children}</dd>
    </div>
  );
}

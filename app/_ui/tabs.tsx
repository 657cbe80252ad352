'use client';

import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';

export interface Tab {
  id: string;
  label: ReactNode;
  content: ReactNode;
}

interface TabsProps {
  label: string;
  tabs: Tab[];
  /** The tab that is open at first. */
  initial?: string | undefined;
  /** Pass `selected` and `onSelect` to control the choice from outside. */
  selected?: string;
  onSelect?: (id: string) => void;
  className?: string;
  listClassName?: string;
  panelClassName?: string;
}

/** Only the selected tab's content is mounted, so a hidden one fetches and watches nothing. */
export function Tabs(props: TabsProps): ReactNode {
  const { label, tabs, className = '', listClassName = '', panelClassName = 'pt-5' } = props;
  const prefix = useId();
  const [chosen, setChosen] = useState(props.initial);
  const current = tabs.find((tab) => tab.id === (props.selected ?? chosen)) ?? tabs[0];
  if (!current) return null;
  const select = props.onSelect ?? setChosen;

  function moveWithKeys(event: KeyboardEvent, from: number): void {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;
    event.preventDefault();
    select(tab.id);
    document.getElementById(prefix + tab.id)?.focus();
  }

  return (
    <div className={`flex min-h-0 min-w-0 flex-col ${className}`}>
      <div
        role="tablist"
        aria-label={label}
        className={`flex shrink-0 flex-wrap gap-x-5 shadow-[inset_0_-1px_var(--color-line)] ${listClassName}`}
      >
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            id={prefix + tab.id}
            type="button"
            role="tab"
            aria-selected={tab === current}
            aria-controls={`${prefix}-panel`}
            tabIndex={tab === current ? 0 : -1}
            onClick={() => select(tab.id)}
            onKeyDown={(event) => moveWithKeys(event, index)}
            className="flex h-10 shrink-0 items-center gap-1.5 border-b-2 border-transparent text-sm font-medium text-muted -outline-offset-2 hover:text-ink aria-selected:border-accent aria-selected:text-ink"
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div
        key={current.id}
        id={`${prefix}-panel`}
        role="tabpanel"
        aria-labelledby={prefix + current.id}
        tabIndex={0}
        className={`relative min-h-0 flex-1 -outline-offset-2 ${panelClassName}`}
      >
        {current.content}
      </div>
    </div>
  );
}

import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Button } from '@/app/_ui/button';
import { controlClass } from '@/app/_ui/field';
import { useBrowserValue } from '@/app/_ui/use-browser-value';

interface ActionBarProps {
  canScore: boolean;
  canTry: boolean;
  scoring: boolean;
  trying: boolean;
  /** Resolves to whether the submission was taken. */
  onScore: (note: string) => Promise<boolean>;
  onTry: () => void;
}

export function ActionBar({ canScore, canTry, scoring, trying, onScore, onTry }: ActionBarProps): ReactNode {
  const [note, setNote] = useState('');
  const modifier = useBrowserValue(() => (/Mac|iPad/.test(navigator.platform) ? '⌘' : 'Ctrl'), 'Ctrl');

  async function score(): Promise<void> {
    if (await onScore(note)) setNote((current) => (current === note ? '' : current));
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || document.querySelector('dialog[open]')) return;
    // Links open in a new tab with these keys.
    if (event.target instanceof HTMLAnchorElement) return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.shiftKey && canTry && !trying) onTry();
    if (!event.shiftKey && canScore && !scoring) void score();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return (
    <div className="flex shrink-0 items-center gap-2 border-t px-4 py-2">
      <input
        aria-label="Note on this submission (optional)"
        placeholder="Note: what did you change? (optional)"
        maxLength={500}
        disabled={!canScore}
        value={note}
        onChange={(event) => setNote(event.target.value)}
        className={`${controlClass} h-8 min-w-0 flex-1 text-sm text-ellipsis`}
      />
      <Button
        size="sm"
        disabled={!canTry}
        busy={trying}
        onClick={onTry}
        title={`${modifier}+Shift+Enter`}
        aria-keyshortcuts="Control+Shift+Enter Meta+Shift+Enter"
        className="w-16"
      >
        Try
      </Button>
      <Button
        size="sm"
        variant="primary"
        disabled={!canScore}
        busy={scoring}
        onClick={score}
        aria-keyshortcuts="Control+Enter Meta+Enter"
      >
        Score
        <kbd aria-hidden className="w-16 font-sans text-xs font-normal max-sm:hidden">
          {modifier}+Enter
        </kbd>
      </Button>
    </div>
  );
}

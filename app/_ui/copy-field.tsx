'use client';

import { Check, Copy } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import { Button } from './button';
import { controlClass } from './field';

export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  function copy(): void {
    input.current?.select();
    // navigator.clipboard doesn't exist on plain HTTP, which is how a classroom's LAN is served.
    if (document.execCommand('copy')) setCopied(value);
  }

  return (
    <div className="flex flex-col gap-1.5">
      <label htmlFor={id} className="text-sm font-medium">
        {label}
      </label>
      <div className="flex gap-2">
        <input
          id={id}
          ref={input}
          readOnly
          value={value}
          onFocus={(event) => event.target.select()}
          className={`${controlClass} h-10 min-w-0 flex-1 font-mono text-sm`}
        />
        <Button onClick={copy} className="w-26">
          {copied === value ? <Check /> : <Copy />}
          <span aria-live="polite">{copied === value ? 'Copied' : 'Copy'}</span>
        </Button>
      </div>
    </div>
  );
}

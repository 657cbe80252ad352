import { useEffect, useRef, type ReactNode } from 'react';
import { CopyField } from '../_ui/copy-field';
import { LinkQr, LoopbackNotice } from '../_ui/join-code';
import { useOrigin } from '../_ui/origin';

/** A link that was just made, to send, or to hold up to the person's phone. */
export function PasswordLink({ handle, path }: { handle: string; path: string }): ReactNode {
  const origin = useOrigin();
  const frame = useRef<HTMLDivElement>(null);
  // The button that made the link may have gone, and the focus with it.
  useEffect(() => frame.current?.querySelector('button')?.focus(), []);
  return (
    <div ref={frame} className="space-y-4">
      <div className="flex items-center gap-4">
        <LinkQr path={path} title="QR code of the password link" className="w-32" />
        <p role="status" className="min-w-0 text-sm wrap-break-word text-muted">
          Give this to <bdi className="font-semibold text-ink">{handle}</bdi> alone. It works once, within a day. Using
          it ends their other sign-ins; a run under way carries on.
        </p>
      </div>
      <CopyField label="Password link" value={origin + path} />
      <LoopbackNotice />
    </div>
  );
}

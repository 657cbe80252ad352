import { useRef, type ComponentProps, type ReactNode } from 'react';
import { Button } from './button';

export function FileButton({
  onFile,
  accept,
  ...button
}: { onFile: (file: File) => void; accept?: string } & ComponentProps<typeof Button>): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // So that choosing the same file again, after mending it, counts as a change.
          target.value = '';
        }}
      />
    </>
  );
}

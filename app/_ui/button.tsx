import { LoaderCircle } from 'lucide-react';
import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { LinkPending } from './link-pending';

const VARIANTS = {
  primary: 'border-transparent bg-accent text-on-accent hover:bg-accent/90',
  secondary: 'border-edge/60 bg-surface text-ink hover:bg-sunken',
  ghost: 'border-transparent text-muted hover:bg-sunken hover:text-ink',
  danger: 'border-bad/50 bg-surface text-bad hover:bg-bad-soft',
};
const SIZES = { sm: 'h-8 gap-1.5 px-2.5 text-sm', md: 'h-10 gap-2 px-4 text-sm', lg: 'h-12 gap-2 px-6 text-base' };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string | undefined;
}

/** For an element that must look like a button and can't be one, such as a download link. */
export function buttonClass({ variant = 'secondary', size = 'md', className = '' }: Look = {}): string {
  return `relative inline-flex shrink-0 items-center justify-center rounded-lg border font-semibold whitespace-nowrap disabled:opacity-50 [&_svg]:size-4 ${VARIANTS[variant]} ${SIZES[size]} ${className}`;
}

/** While `busy` it keeps its size and the keyboard's focus, and ignores presses. */
export function Button({
  variant,
  size,
  className,
  busy = false,
  type = 'button',
  onClick,
  children,
  ...rest
}: Look & { busy?: boolean } & ComponentProps<'button'>): ReactNode {
  return (
    <button
      {...rest}
      type={busy ? 'button' : type}
      onClick={busy ? undefined : onClick}
      aria-disabled={busy || undefined}
      className={buttonClass({ variant, size, className })}
    >
      <span className={`inline-flex items-center gap-[inherit] ${busy ? 'opacity-0' : ''}`}>{children}</span>
      {busy && <LoaderCircle className="absolute animate-spin" />}
    </button>
  );
}

export function ButtonLink({
  variant,
  size,
  className,
  children,
  ...rest
}: Look & ComponentProps<typeof Link>): ReactNode {
  return (
    <Link prefetch={false} {...rest} className={buttonClass({ variant, size, className })}>
      {children}
      <LinkPending />
    </Link>
  );
}

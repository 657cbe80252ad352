'use client';

import { SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../_ui/button';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
  dataset.theme = next;
  // A cookie lets the server draw the first frame right. Choosing the system's own theme goes back to following it.
  document.cookie = `theme=${next}; path=/; samesite=lax; max-age=${next === system ? 0 : YEAR_SECONDS}`;
}

export function ThemeToggle(): ReactNode {
  return (
    <Button variant="ghost" size="sm" aria-label="Switch between light and dark" onClick={toggleTheme}>
      <SunMoon />
    </Button>
  );
}

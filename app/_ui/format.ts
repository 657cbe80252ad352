import type { Language } from '@/server/rules/verdicts';

export const LANGUAGE_NAMES: Record<Language, string> = { python: 'Python', javascript: 'JavaScript' };

// A fixed locale, so that the server and every browser write the same text.
const SIGNIFICANT = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 4 });
const TENTHS = new Intl.NumberFormat('en-US', { maximumFractionDigits: 1 });

/** Four significant digits, with an exponent only where the zeros would be hard to count. */
export function formatScore(score: number | null | undefined): string {
  if (score === null || score === undefined || Number.isNaN(score)) return '–';
  if (score === 0) return '0';
  const size = Math.abs(score);
  return size < 1e-4 || size >= 1e9 ? score.toExponential(3).replace(/\.?0+e/, 'e') : SIGNIFICANT.format(score);
}

export function formatPoints(points: number): string {
  return TENTHS.format(points);
}

/** "1 row", "1,000 rows". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${TENTHS.format(amount)} ${amount === 1 ? singular : plural}`;
}

/** "9:05" or "1:09:05". Rounded up, so that 0:00 means that time is really over. */
export function formatClock(ms: number): string {
  const total = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const seconds = String(total % 60).padStart(2, '0');
  return hours > 0 ? `${hours}:${String(minutes).padStart(2, '0')}:${seconds}` : `${minutes}:${seconds}`;
}

/**
 * "4 Jan 2027, 09:05", by default in the reader's zone. Put together from its parts, since the server and each browser
 * punctuate a date in their own way.
 */
export function formatTime(
  at: number | string,
  options: Pick<Intl.DateTimeFormatOptions, 'timeZone' | 'weekday' | 'second'> = {},
): string {
  const parts = new Intl.DateTimeFormat('en-US', {
    ...{ day: 'numeric', month: 'short', year: 'numeric', hour: '2-digit', minute: '2-digit', hourCycle: 'h23' },
    ...options,
  }).formatToParts(new Date(at));
  const { weekday, day, month, year, hour, minute, second } = Object.fromEntries(
    parts.map(({ type, value }) => [type, value]),
  );
  return `${weekday ? `${weekday} ` : ''}${day} ${month} ${year}, ${hour}:${minute}${second ? `:${second}` : ''}`;
}

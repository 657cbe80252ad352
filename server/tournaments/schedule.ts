import { Temporal } from 'temporal-polyfill';
import type { TournamentSettings } from '../protocol/tournaments';
import { ok, refuse, type Answer } from '../rules/refusal';

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(Temporal.Now.zonedDateTimeISO(timeZone));
  } catch {
    return false;
  }
}

function parseTime(field: string, text: string, timeZone: string): Answer<{ at: number }> {
  const wallTime = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?$/.test(text);
  try {
    if (!wallTime) return ok({ at: Temporal.Instant.from(text).epochMilliseconds });
    const time = Temporal.PlainDateTime.from(text);
    const [earlier, later] = (['earlier', 'later'] as const).map(
      (disambiguation) => time.toZonedDateTime(timeZone, { disambiguation }).epochMilliseconds,
    );
    if (earlier !== undefined && earlier === later) return ok({ at: earlier });
    return refuse(
      'bad-input',
      `The clocks change in ${timeZone} around ${text}, so that time is skipped or happens twice. Choose another ${field} time.`,
    );
  } catch {
    return refuse('bad-input', `The ${field} time "${text}" is not a date and time such as 2027-03-01T09:30.`);
  }
}

export function formatTime(at: number | null, timeZone: string): string | null {
  if (at === null) return null;
  const time = Temporal.Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(timeZone).toPlainDateTime();
  return time.toString(time.second === 0 && time.millisecond === 0 ? { smallestUnit: 'minute' } : {});
}

/** A race has no times until it is started. */
export function parseSchedule(
  settings: TournamentSettings,
  now: number,
): Answer<{ opensAt: number | null; closesAt: number | null }> {
  const { mode, timeZone, opensAt, closesAt } = settings;
  if (!isTimeZone(timeZone)) return refuse('bad-input', `"${timeZone}" is not a time zone such as Europe/Paris.`);
  if (mode === 'race') return ok({ opensAt: null, closesAt: null });
  if (!opensAt || !closesAt) return refuse('bad-input', 'A window needs an opening and a closing time.');
  const opens = parseTime('opening', opensAt, timeZone);
  if (!opens.ok) return opens;
  const closes = parseTime('closing', closesAt, timeZone);
  if (!closes.ok) return closes;
  if (closes.at <= opens.at) return refuse('bad-input', 'The window must close after it opens.');
  if (closes.at <= now) return refuse('bad-input', `The closing time has already passed in ${timeZone}.`);
  return ok({ opensAt: opens.at, closesAt: closes.at });
}

import type { ReactNode } from 'react';
import { Field, SelectField } from '@/app/_ui/field';
import { useOwnZone, zoneName } from '@/app/_ui/zoned-time';

const WEEK_MS = 7 * 86_400_000;

/** As a `datetime-local` input holds it. Swedish writes dates in ISO order. */
function inputTime(at: number, timeZone: string): string {
  return new Date(at).toLocaleString('sv', { timeZone }).replace(' ', 'T').slice(0, 16);
}

/** From the next full hour, which leaves time to rehearse, until the end of the day a week later. */
export function suggestWindow(timeZone: string): { opensAt: string; closesAt: string } {
  const opens = Date.now() + 3_600_000;
  return {
    opensAt: inputTime(opens, timeZone).replace(/\d\d$/, '00'),
    closesAt: inputTime(opens + WEEK_MS, timeZone).replace(/T.*/, 'T23:59'),
  };
}

/** The fields `opensAt` and `closesAt`, as wall times in the tournament's zone. */
export function WindowFields(props: { opensAt?: string | null; closesAt?: string | null }): ReactNode {
  return (
    <>
      <Field label="Opens" name="opensAt" type="datetime-local" defaultValue={props.opensAt ?? ''} required />
      <Field label="Closes" name="closesAt" type="datetime-local" defaultValue={props.closesAt ?? ''} required />
    </>
  );
}

export function ZoneField({ timeZone }: { timeZone: string }): ReactNode {
  // The server's list of zones differs from the browser's.
  const known = useOwnZone() ? Intl.supportedValuesOf('timeZone') : [];
  return (
    <SelectField
      label="Time zone"
      name="timeZone"
      defaultValue={timeZone}
      hint="Students see this zone, and their own if it differs."
    >
      {[...new Set([timeZone, 'UTC', ...known])].map((zone) => (
        <option key={zone} value={zone}>
          {zoneName(zone)}
        </option>
      ))}
    </SelectField>
  );
}

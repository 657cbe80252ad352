import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_ui/button';
import { CheckField, Field } from '@/app/_ui/field';
import { Form } from '@/app/_ui/form';
import { count } from '@/app/_ui/format';
import { useOwnZone } from '@/app/_ui/zoned-time';
import type { TournamentSettings } from '@/server/protocol/tournaments';
import { LIMITS } from '@/server/rules/limits';
import { GradedAdvice } from './graded-advice';
import { isPublic, LabPicker, type LabChoice } from './lab-picker';
import { SaveBar } from './save-bar';
import { suggestWindow, WindowFields, ZoneField } from './window-fields';

const MODES = [
  { value: 'race', label: 'Race', hint: 'You start every clock at once. For a lecture or an exam.' },
  { value: 'window', label: 'Window', hint: 'Each student presses Start between two times. For homework.' },
] as const;

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0 card p-5">
      <legend className="float-left mb-3 w-full font-display text-lg font-semibold">{title}</legend>
      <div className="clear-both space-y-4">{children}</div>
    </fieldset>
  );
}

interface PlanFormProps {
  labs: LabChoice[];
  /** Left out for a new tournament. */
  saved?: TournamentSettings;
  /** The slugs that a new tournament begins with. */
  ticked?: string[];
  /** The button's words. Without them the form is only shown. */
  action: string | null;
  busy: boolean;
  error: string | null;
  onSave: (settings: TournamentSettings) => unknown;
}

/** A tournament's settings, for creating it and for changing it. */
export function PlanForm({ labs, saved, ticked = [], action, busy, error, onSave }: PlanFormProps): ReactNode {
  const ownZone = useOwnZone();
  const timeZone = saved?.timeZone ?? ownZone ?? 'UTC';
  const [slugs, setSlugs] = useState(saved?.labs ?? ticked);
  const [mode, setMode] = useState(saved?.mode ?? 'race');
  const [graded, setGraded] = useState(saved?.graded ?? false);
  const chosen = slugs.flatMap((slug) => labs.find((lab) => lab.slug === slug) ?? []);
  const total = (of: (lab: LabChoice) => number): number => chosen.reduce((sum, lab) => sum + of(lab), 0);
  const points = total((lab) => lab.points);
  const ownMinutes = mode === 'race' || chosen.length === 1 ? total(({ minutes }) => minutes ?? NaN) : NaN;
  const titles = chosen.map(({ title }) => title);
  const suggestedTitle = (titles.length > 2 ? `${titles[0]} and ${titles.length - 1} more` : titles.join(' + ')).slice(
    0,
    120,
  );

  function save(field: (name: string) => string): void {
    onSave({
      ...{ labs: slugs, mode, graded },
      title: field('title').trim() || suggestedTitle,
      minutes: field('minutes') ? Number(field('minutes')) : null,
      timeZone: field('timeZone') || timeZone,
      opensAt: field('opensAt') || null,
      closesAt: field('closesAt') || null,
      teams: Boolean(field('teams')),
      hints: Boolean(field('hints')),
      coach: Boolean(field('coach')),
      submissionCap: Number(field('submissionCap')),
      freezeMinutes: Number(field('freezeMinutes')),
    });
  }

  return (
    <Form busy={busy} onSend={save} className="space-y-4">
      <fieldset disabled={!action} className="grid min-w-0 grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <Group title="Labs">
          <LabPicker labs={action ? labs : chosen} chosen={slugs} onChange={setSlugs} />
          <Field
            label="Title"
            name="title"
            defaultValue={saved?.title}
            placeholder={suggestedTitle}
            hint="Leave it empty to name the tournament after its labs."
            maxLength={120}
          />
          <CheckField
            label="Graded"
            hint="Takes private labs only, because the solutions of bundled and shared labs are public."
            checked={graded}
            onChange={(event) => setGraded(event.target.checked)}
          />
          {graded && <GradedAdvice exposed={chosen.filter(isPublic)} isWindow={mode === 'window'} />}
        </Group>
        <div className="space-y-4">
          <Group title="Clock">
            <div className="grid gap-3 sm:grid-cols-2">
              {MODES.map(({ value, label, hint }) => (
                <CheckField
                  key={value}
                  type="radio"
                  name="mode"
                  {...{ label, hint }}
                  checked={mode === value}
                  onChange={() => setMode(value)}
                  className="cursor-pointer rounded-lg border p-3 has-checked:border-accent has-checked:bg-accent-soft"
                />
              ))}
            </div>
            <div className="grid gap-4 sm:grid-cols-2">
              {mode === 'window' && <WindowFields {...(saved?.mode === 'window' ? saved : suggestWindow(timeZone))} />}
              {mode === 'window' && <ZoneField timeZone={timeZone} />}
              <Field
                label="Minutes"
                name="minutes"
                {...{ type: 'number', min: 0.05, max: 10_080, step: 'any' }}
                defaultValue={saved?.minutes ?? ''}
                placeholder={ownMinutes ? String(ownMinutes) : ''}
                hint={`For ${mode === 'race' ? 'all labs together' : 'each lab'}. Empty: the labs' own.`}
              />
              <Field
                label="Freeze"
                name="freezeMinutes"
                {...{ type: 'number', min: 0, max: 10_080, step: 'any' }}
                defaultValue={saved?.freezeMinutes ?? 0}
                hint="How long before the end the public board stops, in minutes."
              />
            </div>
          </Group>
          <Group title="Rules">
            <div className="grid gap-4 sm:grid-cols-2">
              <div className="space-y-3">
                <CheckField
                  label="Hints"
                  name="hints"
                  hint="The lesson and the hint can be read."
                  defaultChecked={saved?.hints ?? true}
                />
                <CheckField
                  label="Coach"
                  name="coach"
                  hint="Advice after each Try."
                  defaultChecked={saved?.coach ?? true}
                />
                <CheckField
                  label="Teams"
                  name="teams"
                  hint="One clock and one row for each team. You form them next."
                  defaultChecked={saved?.teams}
                />
              </div>
              <Field
                label="Submission cap"
                name="submissionCap"
                {...{ type: 'number', min: 1, max: LIMITS.submissionsPerRun, required: true }}
                defaultValue={saved?.submissionCap ?? LIMITS.submissionsPerRun}
                hint="For each lab. Try is never counted."
              />
            </div>
          </Group>
        </div>
      </fieldset>
      {action && (
        <SaveBar
          error={error}
          status={
            chosen.length === 0
              ? 'Choose at least one lab.'
              : `A ${mode} of ${count(chosen.length, 'lab')}, worth ${count(points, 'point')}.`
          }
        >
          <Button type="submit" variant="primary" busy={busy} disabled={chosen.length === 0}>
            {action}
          </Button>
        </SaveBar>
      )}
    </Form>
  );
}

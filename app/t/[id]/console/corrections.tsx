import type { ReactNode } from 'react';
import { Badge } from '@/app/_ui/badge';
import { ButtonLink } from '@/app/_ui/button';
import { Field, SelectField } from '@/app/_ui/field';
import { Section } from '@/app/_ui/page-frame';
import type { TournamentLabView } from '@/server/protocol/tournament-views';
import { countingLabs } from '../_stage/marks';
import { ActionButton, ActionForm } from './actions';
import { useConsole } from './console-context';
import { RejudgePreview } from './rejudge-preview';

function LabCorrections({ lab: { slug: lab, title, voided } }: { lab: TournamentLabView }): ReactNode {
  const versions = useConsole().view.versions.find(({ slug }) => slug === lab);
  if (!versions) return null;
  const { version, latest, prepared, undoable, editable } = versions;
  const voiding = {
    title: `Void ${title}?`,
    words: 'It leaves the board and the results at once. The work on it is kept, and you can restore it.',
    button: 'Void it',
  };
  return (
    <li className="space-y-3 card p-4">
      <h3 className="flex flex-wrap items-center gap-2 font-semibold">
        {title}
        <Badge>version {version}</Badge>
        {voided && <Badge tone="bad">voided</Badge>}
      </h3>
      <div className="flex flex-wrap gap-2">
        {editable && (
          <ButtonLink size="sm" href={`/author/edit/${lab}`}>
            Correct the lab
          </ButtonLink>
        )}
        {latest !== version && prepared !== latest && (
          <ActionButton size="sm" order={['rejudge:prepare', { lab }]}>
            Prepare a rejudge on version {latest}
          </ActionButton>
        )}
        {undoable && (
          <ActionButton size="sm" order={['rejudge:undo', { lab }]}>
            Undo the rejudge
          </ActionButton>
        )}
        <ActionButton
          size="sm"
          variant={voided ? 'secondary' : 'danger'}
          order={['tournament:void', { lab, voided: !voided }]}
          confirm={voided ? undefined : voiding}
        >
          {voided ? 'Restore the lab' : 'Void the lab'}
        </ActionButton>
      </div>
      {prepared !== null && <RejudgePreview key={prepared} lab={lab} />}
    </li>
  );
}

function Override(): ReactNode {
  const { view } = useConsole();
  return (
    <ActionForm
      order={(field) => [
        'tournament:override',
        {
          ...{ entrantId: field('entrant'), lab: field('lab'), reason: field('reason') },
          points: field('points') === '' ? null : Number(field('points')),
        },
      ]}
      button="Save"
      done="Saved, and logged with your reason."
    >
      <SelectField label="Entrant" name="entrant" required className="min-w-36 flex-1">
        <option value="">Choose…</option>
        {view.roster
          .toSorted((a, b) => a.name.localeCompare(b.name))
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
      </SelectField>
      <SelectField label="Lab" name="lab" required className="min-w-36 flex-1">
        {countingLabs(view).map(({ slug, title, points }) => (
          <option key={slug} value={slug}>
            {title} (out of {points})
          </option>
        ))}
      </SelectField>
      <Field label="Points" name="points" type="number" min={0} step={0.1} className="w-24" />
      <Field label="Reason" name="reason" maxLength={500} required className="grow basis-3/4" />
    </ActionForm>
  );
}

export function Corrections(): ReactNode {
  const { labs } = useConsole().view;
  return (
    <div className="space-y-8">
      <Section
        title="Labs"
        lead="Once a lab has a corrected version, you can rejudge on it. Nothing changes until you apply it, and receipt times stand."
      >
        <ul className="space-y-3">
          {labs.map((lab) => (
            <LabCorrections key={lab.slug} lab={lab} />
          ))}
        </ul>
      </Section>
      <Section
        title="Override"
        lead="Set an entrant's final points on a lab. Leave the points empty to go back to the scored ones."
      >
        <div className="card p-4">
          <Override />
        </div>
      </Section>
    </div>
  );
}

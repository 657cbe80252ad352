'use client';

import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCommandThenGo } from '@/app/_live/use-command-then-go';
import { Button } from '@/app/_ui/button';
import { Dialog } from '@/app/_ui/dialog';
import { Field, SelectField } from '@/app/_ui/field';
import { Form } from '@/app/_ui/form';
import { Notice } from '@/app/_ui/notice';
import { zoneName } from '@/app/_ui/zoned-time';
import type { TournamentSettings } from '@/server/protocol/tournaments';
import { suggestWindow, WindowFields } from '../_plan/window-fields';

interface CloneProps {
  tournament: string;
  classId: string;
  settings: TournamentSettings;
  classes: { id: string; name: string }[];
}

export function CloneButton({ tournament, classId, settings, classes }: CloneProps): ReactNode {
  const [open, setOpen] = useState(false);
  const clone = useCommandThenGo('tournament:clone', (copy) => `/t/${copy.tournament}/console`);
  const send = (field: (name: string) => string): unknown =>
    clone.run({
      tournament,
      classId: field('classId'),
      title: field('title'),
      opensAt: field('opensAt') || null,
      closesAt: field('closesAt') || null,
    });
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Copy /> Clone
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="Clone the tournament">
        <Form busy={clone.busy} onSend={send} className="space-y-4">
          <p className="text-sm text-muted">
            The copy has the saved labs and rules, with fresh rows for generated labs. Teams and results stay behind.
          </p>
          <SelectField
            label="Class"
            name="classId"
            defaultValue={classId}
            hint="For another year, create that year's class first."
            data-autofocus
          >
            {classes.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
          <Field label="Title of the copy" name="title" defaultValue={settings.title} maxLength={120} required />
          {settings.mode === 'window' && (
            <>
              <WindowFields {...suggestWindow(settings.timeZone)} />
              <p className="text-xs text-muted">Both times are in {zoneName(settings.timeZone)}.</p>
            </>
          )}
          <Notice tone="bad">{clone.error}</Notice>
          <Button type="submit" variant="primary" busy={clone.busy}>
            Create the copy
          </Button>
        </Form>
      </Dialog>
    </>
  );
}
